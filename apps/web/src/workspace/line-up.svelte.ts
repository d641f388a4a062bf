import { RoboCop, type RobotTypes, type Scenario } from '@robotwar/core';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { checkScenario } from '@robotwar/core/internal/scenario';
import { counted, listed } from '@robotwar/core/internal/support';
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
  INSPECTORS.robot.reports.get(text)?.types.map(({ name }) => name);

/** The user's classes stay in the sandbox. Reading a scenario needs only their names. */
export const standInsFor = (types: Iterable<string>): RobotTypes =>
  Object.fromEntries([...types].map((name) => [name, RoboCop]));

/** The open scenario, and the robots of the workspace whose types it names. */
class LineUp {
  /** What each robot last exported. It is not stored: a tab that only looks on must never write. */
  readonly #lastTypes: Record<string, readonly string[]> = {};
  readonly scenario = $derived(workspace.openIn('scenario', EXAMPLE_WORKS));
  readonly lives = $derived(this.scenario.lives ?? DEFAULT_LIVES);
  readonly #text = $derived(this.scenario.text);
  readonly attached = $derived(workspace.findAll(this.scenario.robots ?? []));
  /** Those that it has used before, then the one in the editor. */
  readonly robots = $derived(
    workspace.findAll([...(this.scenario.robots ?? []), workspace.session.open.robot]),
  );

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

  readonly #codes = $derived(this.used.map(({ text }) => text));
  readonly #seed = $derived(workspace.session.seed);
  readonly #isReady = $derived(!this.isPending && !!this.report.scenario);
  readonly #facts = $derived(JSON.stringify([this.#seed, this.lives, this.#codes, this.#text]));
  /** Undefined while the scenario has an error, or code is being read. It changes only if the battle does. */
  readonly setup: BattleSetup | undefined = $derived.by(() => {
    if (!this.#isReady || !this.#facts) return undefined;
    const [seed, lives] = [this.#seed, this.lives];
    return untrack(() => ({ scenario: this.report.scenario!, seed, lives, robots: this.#codes }));
  });

  scenariosUsing(robot: Work, types = typesOf(robot) ?? []): Work[] {
    // Of a robot that does not load, the types are unknown.
    const isNamed = (text: string): boolean =>
      types.length === 0 || types.some((type) => namesType(text, type));
    return workspace
      .ofKind('scenario')
      .filter(({ robots, text }) => robots?.includes(robot.id) && isNamed(text));
  }

  /** A robot's types that would take the place of others in the scenario, whose those are, and a free name for each. */
  clashesOf(robot: Work): { type: string; owner?: Work; to: string }[] {
    const own = typesOf(robot) ?? [];
    const isTaken = (name: string): boolean =>
      Object.hasOwn(this.#owners, name) || own.includes(name) || namesType(this.#text, name);
    return own.flatMap((type) => {
      const owner = this.attached.find((each) => this.#owners[type] === each);
      const isOthers = owner ? owner.id !== robot.id : isBuiltIn(type);
      if (!isOthers || !namesType(this.#text, type)) return [];
      let number = 2;
      while (isTaken(type + number)) number++;
      return { type, owner, to: type + number };
    });
  }

  /** Adds one of a robot's types at a random place. From now on that robot gives the type. */
  join(robot: Work, type: string): void {
    const types = { ...this.standIns, ...standInsFor([type]) };
    const others = (this.scenario.robots ?? []).filter((id) => id !== robot.id);
    // The first robot that has a type gives it, so a newcomer goes last unless it must take over.
    const takesOver = Object.hasOwn(this.#owners, type) && this.#owners[type] !== robot;
    let robots = this.attached.includes(robot) ? this.scenario.robots : [...others, robot.id];
    if (takesOver) robots = [robot.id, ...others];
    workspace.edit(this.scenario, { text: addRobot(this.#text, types, type, 'random'), robots });
  }

  /** Makes the scenarios in which a robot gives a type follow that type's new name. */
  followRename(robot: Work, from: string, to: string): void {
    for (const { id, text, robots = [] } of this.scenariosUsing(robot, [from])) {
      const before = workspace.findAll(robots.slice(0, robots.indexOf(robot.id)));
      if (!before.some((other) => typesOf(other)?.includes(from)))
        workspace.library.edit(id, { text: renameType(text, from, to) });
    }
    const last = this.#lastTypes[robot.id] ?? [];
    this.#lastTypes[robot.id] = last.map((type) => (type === from ? to : type));
  }

  /** To be run as an effect: the scenario keeps the robots that it uses, and follows a class's new name. */
  keepInStep(): void {
    const { scenario, used, robots } = this;
    const found = robots.map((robot) => [robot, typesOf(robot) ?? []] as const);
    untrack(() => {
      const ids = [...new Set([...(scenario.robots ?? []), ...used.map(({ id }) => id)])];
      const isLookingOn = [scenario, ...used].some(({ id }) =>
        workspace.changedElsewhere.includes(id),
      );
      if (!isLookingOn && ids.length > (scenario.robots?.length ?? 0))
        workspace.library.edit(scenario.id, { robots: ids });
      for (const [robot, types] of found) if (types.length > 0) this.#noteTypes(robot, types);
    });
  }

  #noteTypes(robot: Work, types: readonly string[]): void {
    const before = this.#lastTypes[robot.id] ?? [];
    const gone = before.filter((type) => !types.includes(type));
    const come = types.filter((type) => !before.includes(type));
    if (gone.length === 1 && come.length === 1 && !workspace.changedElsewhere.includes(robot.id)) {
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

/** "8 robots on 18 × 11, 3 lives each", and whose code plays. */
export function summaryOf(
  { robots, width, height }: Scenario,
  lives: number,
  used: Work[],
): string {
  const each = `${counted(lives, 'life', 'lives')} each`;
  const code = listed(used.map(({ name }) => `“${name}”`));
  return `${counted(robots.length, 'robot')} on ${width} × ${height}, ${each}${code && `, with the code of ${code}`}`;
}
