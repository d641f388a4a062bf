import { RoboCop, type RobotTypes } from '@robotwar/core';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { checkScenario } from '@robotwar/core/internal/scenario';
import { untrack } from 'svelte';
import { EXAMPLE_WORKS } from '../documents/examples.ts';
import { addRobot, namesType, renameType } from '../documents/scenario-edits.ts';
import type { Work } from '../documents/work.ts';
import { INSPECTORS } from '../workers/inspector.svelte.ts';
import type { BattleSetup } from '../workers/robot-tasks.ts';
import { workspace } from './workspace.svelte.ts';

/** In any of the spellings that a scenario may use. */
const isBuiltIn = (type: string): boolean =>
  checkScenario(`M by N: 1 1\nsteps: 1\n${type} A 0 0`).scenario !== undefined;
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
  readonly attached = $derived(
    (this.scenario.robots ?? []).flatMap((id) => workspace.find(id) ?? []),
  );
  /** Those that it has used before, then the one in the editor. */
  readonly robots = $derived([
    ...new Set([...this.attached, ...[workspace.find(workspace.session.open.robot) ?? []].flat()]),
  ]);

  /** For each type, the robot that gives it. A robot that was never added hides no built-in type. */
  readonly #owners = $derived.by(() => {
    const offers = this.robots.flatMap((robot) =>
      (typesOf(robot) ?? [])
        .filter((type) => this.attached.includes(robot) || !isBuiltIn(type))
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
    (this.report.scenario ? this.attached : this.robots).some((robot) => !typesOf(robot)),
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

  scenariosUsing(robot: Work, types = typesOf(robot) ?? []): Work[] {
    // Of a robot that does not load, the types are unknown.
    const isNamed = (text: string): boolean =>
      types.length === 0 || types.some((type) => namesType(text, type));
    return workspace
      .ofKind('scenario')
      .filter(({ robots, text }) => robots?.includes(robot.id) && isNamed(text));
  }

  /** A robot's types that would take the place of others in the scenario, and whose those are. */
  clashesOf(robot: Work): { type: string; owner?: Work }[] {
    return (typesOf(robot) ?? [])
      .map((type) => ({ type, owner: this.attached.find((each) => this.#owners[type] === each) }))
      .filter(({ type, owner }) => (owner ? owner.id !== robot.id : isBuiltIn(type)))
      .filter(({ type }) => namesType(this.#text, type));
  }

  /** A name for a class that neither the scenario nor the robot has. */
  freeTypeName(robot: Work, type: string): string {
    const taken = [...Object.keys(this.#owners), ...(typesOf(robot) ?? [])];
    let number = 2;
    while (taken.includes(type + number) || namesType(this.#text, type + number)) number++;
    return type + number;
  }

  /** Adds one of a robot's types at a random place. From now on that robot gives the type. */
  join(robot: Work, type: string): void {
    const types = { ...this.standIns, ...standInsFor([type]) };
    const others = (this.scenario.robots ?? []).filter((id) => id !== robot.id);
    // The first robot that has a type gives it, so a newcomer goes last unless it must take over.
    const takesOver = Object.hasOwn(this.#owners, type) && this.#owners[type] !== robot;
    const isAttached = this.attached.includes(robot);
    let robots = isAttached ? this.scenario.robots : [...others, robot.id];
    if (takesOver) robots = [robot.id, ...others];
    workspace.edit(this.scenario, { text: addRobot(this.#text, types, type, 'random'), robots });
  }

  /** Makes the scenarios in which a robot gives a type follow that type's new name. */
  followRename(robot: Work, from: string, to: string): void {
    for (const { id, text, robots = [] } of this.scenariosUsing(robot, [from])) {
      const before = robots
        .slice(0, robots.indexOf(robot.id))
        .flatMap((each) => workspace.find(each) ?? []);
      if (!before.some((other) => typesOf(other)?.includes(from)))
        workspace.library.edit(id, { text: renameType(text, from, to) });
    }
    this.#lastTypes[robot.id] = (this.#lastTypes[robot.id] ?? []).map((type) =>
      type === from ? to : type,
    );
  }

  /** To be run as an effect: the scenario keeps the robots that it uses, and follows a class's new name. */
  keepInStep(): void {
    const { scenario, used, robots } = this;
    const found = robots.map((robot) => [robot, typesOf(robot) ?? []] as const);
    untrack(() => {
      const ids = [...new Set([...(scenario.robots ?? []), ...used.map(({ id }) => id)])];
      const isLookingOn = [scenario, ...used].some(({ id }) => workspace.isChangedElsewhere(id));
      if (!isLookingOn && ids.length > (scenario.robots?.length ?? 0))
        workspace.library.edit(scenario.id, { robots: ids });
      for (const [robot, types] of found) {
        if (types.length > 0) this.#noteTypes(robot, types);
      }
    });
  }

  #noteTypes(robot: Work, types: readonly string[]): void {
    const before = this.#lastTypes[robot.id] ?? [];
    const gone = before.filter((type) => !types.includes(type));
    const come = types.filter((type) => !before.includes(type));
    if (gone.length === 1 && come.length === 1 && !workspace.isChangedElsewhere(robot.id)) {
      const [from, to] = [gone[0]!, come[0]!];
      // On its way to a new name, a class may pass through one that means something else there.
      const isOther = to.toLowerCase() !== from.toLowerCase();
      const users = this.scenariosUsing(robot, gone);
      if (isOther && users.some(({ text }) => namesType(text, to))) return;
      this.followRename(robot, from, to);
    }
    this.#lastTypes[robot.id] = types;
  }
}

export const lineUp = new LineUp();
