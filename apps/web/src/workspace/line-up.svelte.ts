import { RoboCop, type RobotTypes } from '@robotwar/core';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { checkScenario } from '@robotwar/core/internal/scenario';
import { untrack } from 'svelte';
import { EXAMPLE_WORKS } from '../documents/examples.ts';
import { addRobot, namesType, renameType } from '../documents/scenario-edits.ts';
import type { Work } from '../documents/work.ts';
import { INSPECTORS } from '../workers/inspector.svelte.ts';
import type { BattleSetup } from '../workers/robot-tasks.ts';
import { workspace } from './workspace.svelte.ts';

const isBuiltIn = (type: string): boolean =>
  Object.keys(BUILT_IN_TYPES).some((name) => name.toLowerCase() === type.toLowerCase());
const typesOf = ({ text }: Work): string[] | undefined =>
  INSPECTORS.robot.reportOn(text)?.types.map(({ name }) => name);

/** The user's classes stay in the sandbox. Reading a scenario needs only their names. */
const standInsFor = (types: Iterable<string>): RobotTypes =>
  Object.fromEntries([...types].map((name) => [name, RoboCop]));

/** The open scenario, and the robots of the workspace whose types it names. */
class LineUp {
  /** What each robot last exported. It is not stored: a tab that only looks on must never write. */
  readonly #lastTypes: Record<string, readonly string[]> = {};
  readonly scenario = $derived(workspace.openIn('scenario', EXAMPLE_WORKS));
  readonly lives = $derived(this.scenario.lives ?? DEFAULT_LIVES);
  readonly #text = $derived(this.scenario.text);
  readonly #attached = $derived(
    (this.scenario.robots ?? []).flatMap((id) => workspace.find(id) ?? []),
  );
  /** Those that it has used before, then the one in the editor. */
  readonly robots = $derived([
    ...new Set([...this.#attached, ...[workspace.find(workspace.session.open.robot) ?? []].flat()]),
  ]);

  /** For each type, the robot that gives it. A robot that was never added hides no built-in type. */
  readonly #owners = $derived.by(() => {
    const offers = this.robots.flatMap((robot) =>
      (typesOf(robot) ?? [])
        .filter((type) => this.#attached.includes(robot) || !isBuiltIn(type))
        .map((type) => [type, robot] as const),
    );
    return Object.fromEntries(offers.toReversed());
  });
  readonly #typeNames = $derived(Object.keys(this.#owners).join('\n'));
  readonly standIns = $derived(standInsFor(this.#typeNames.split('\n').filter(Boolean)));
  readonly report = $derived(checkScenario(this.#text, this.standIns));
  readonly used = $derived(
    this.robots.filter((robot) =>
      this.report.scenario?.robots.some(({ type }) => this.#owners[type] === robot),
    ),
  );
  readonly isPending = $derived(
    (this.report.scenario ? this.#attached : this.robots).some((robot) => !typesOf(robot)),
  );
  readonly broken = $derived(this.robots.find((robot) => typesOf(robot)?.length === 0));

  readonly #facts = $derived(
    !this.isPending &&
      !!this.report.scenario &&
      JSON.stringify([
        workspace.session.seed,
        this.lives,
        this.used.map(({ text }) => text),
        this.#text,
      ]),
  );
  /** Undefined while the scenario has an error, or code is being read. It changes only if the battle does. */
  readonly setup: BattleSetup | undefined = $derived(
    this.#facts === false
      ? undefined
      : untrack(() => ({
          scenario: this.report.scenario!,
          seed: workspace.session.seed,
          lives: this.lives,
          robots: this.used.map(({ text }) => text),
        })),
  );

  /** Adds one of a robot's types at a random place. From now on that robot gives the type. */
  join(robot: Work, type: string): void {
    const types = { ...this.standIns, ...standInsFor([type]) };
    const robots = [robot.id, ...(this.scenario.robots ?? []).filter((id) => id !== robot.id)];
    workspace.edit(this.scenario, { text: addRobot(this.#text, types, type, 'random'), robots });
  }

  /** To be run as an effect: the scenario keeps the robots that it uses, and follows a class's new name. */
  keepInStep(): void {
    const { scenario, used, robots } = this;
    const found = robots.map((robot) => [robot, typesOf(robot) ?? []] as const);
    untrack(() => {
      const ids = [...new Set([...(scenario.robots ?? []), ...used.map(({ id }) => id)])];
      if (ids.length > (scenario.robots?.length ?? 0))
        workspace.library.edit(scenario.id, { robots: ids });
      for (const [robot, types] of found) {
        if (types.length > 0) this.#noteTypes(robot.id, types);
      }
    });
  }

  #noteTypes(id: string, types: readonly string[]): void {
    const before = this.#lastTypes[id] ?? [];
    const [gone, come] = [
      before.filter((type) => !types.includes(type)),
      types.filter((type) => !before.includes(type)),
    ];
    const users = workspace
      .ofKind('scenario')
      .filter(
        ({ robots, text }) => robots?.includes(id) && gone.some((type) => namesType(text, type)),
      );
    if (gone.length === 1 && come.length === 1) {
      // On its way to a new name, a class may pass through one that means something else there.
      const isOther = come[0]!.toLowerCase() !== gone[0]!.toLowerCase();
      if (users.some(({ text }) => isOther && namesType(text, come[0]!))) return;
      for (const { id, text } of users)
        workspace.library.edit(id, { text: renameType(text, gone[0]!, come[0]!) });
    }
    this.#lastTypes[id] = types;
  }
}

export const lineUp = new LineUp();
