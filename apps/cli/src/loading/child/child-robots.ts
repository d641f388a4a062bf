import type { View } from '@robotwar/core';
import { hooksOf } from '@robotwar/core/internal/engine';
import { ACTIONS, type Hook, type RobotAction } from '@robotwar/core/internal/model';
import { NOTHING_SEEN, perform, type Controls } from '@robotwar/core/internal/robot';
import { listed } from '@robotwar/core/internal/support';
import { printFor, Remotes, countRobots, standIns } from '@robotwar/sandbox';
import type { Remote, TypeDescription } from '@robotwar/sandbox';
import { ChildLink, type Message } from './child-link.ts';
import { openChildProgram, reportedFault } from './child-program.ts';
import type { LoadedRobots } from '../loaded.ts';

/** Of one file, in one battle. Each is a process. */
const MOST_ROBOTS = 20;

/** Where the action that the engine is deciding on was asked for. */
let placeOfAction: string | undefined;

function performSent(action: Message, controls: Controls): void {
  if (!ACTIONS.includes(action.do as never)) {
    throw new Error(`an action's "do" is ${listed(ACTIONS, 'or')}`);
  }
  placeOfAction = typeof action.at === 'string' ? action.at.slice(0, 100) : undefined;
  try {
    perform(action as RobotAction, controls);
  } finally {
    placeOfAction = undefined;
  }
}

/** One robot's process. It only asks: the engine's controls decide, as for any robot. */
class ChildRobot implements Remote {
  #isNewBattle = true;
  #firstHook: Hook | undefined;

  constructor(private readonly link: ChildLink) {}

  reset(): void {
    this.#isNewBattle = true;
  }

  build(type: TypeDescription, { name, width, height, random }: Controls): void {
    const seed = random.below(2 ** 31 - 1);
    const newBattle = this.#isNewBattle;
    this.link.tell({ type: 'start', robot: type.name, name, width, height, seed, newBattle });
    this.#isNewBattle = false;
    this.#firstHook = hooksOf(type)[0];
  }

  /** Plays the whole turn in its first hook, to save messages. */
  run(hook: Hook, controls: Controls): void {
    if (hook !== this.#firstHook) return;
    const { step, x, y, lives, kills } = controls;
    const faults: unknown[] = [];
    const view = this.#exchange({ type: 'turn', step, x, y, lives, kills }, controls, faults);
    if (view !== undefined) {
      const again = this.#exchange({ type: 'view', cells: view.cells }, controls, faults);
      // A second look is refused, but it too is owed its empty answer.
      if (again && this.#exchange({ type: 'view', cells: [] }, controls, faults)) {
        this.link.reject('went on looking');
      }
    }
    if (faults.length > 0) throw faults[0];
  }

  choose(): undefined {
    return undefined;
  }

  /** Performs a reply's actions, up to the turn's first fault. Returns the view, if one is owed. */
  #exchange(question: object, controls: Controls, faults: unknown[]): View | undefined {
    const { message, printed } = this.link.ask(question);
    const { actions = [] } = message;
    if (!Array.isArray(actions)) this.link.reject('wrote "actions" that are not a list');
    const list = (actions as unknown[]).map((action) => Object(action) as Message);
    try {
      if (faults.length > 0) throw faults[0];
      for (const text of printed) printFor(controls, text);
      for (const action of list) performSent(action, controls);
      const reported = reportedFault(message);
      if (reported) faults.push(reported);
    } catch (fault) {
      faults.push(fault);
    }
    if (list.at(-1)?.do !== 'look') return undefined;
    return faults.length > 0 ? NOTHING_SEEN : controls.view;
  }
}

export async function loadChildRobots(path: string, sandbox: boolean): Promise<LoadedRobots> {
  const remotes = new Remotes();
  const links: ChildLink[] = [];
  const program = openChildProgram(path, { role: 'robot', sandbox }, (hello, link) => {
    links.push(link);
    return standIns(hello.robots, remotes);
  });
  await remotes.provide(1, () => new ChildRobot(links[0]!));
  return {
    types: program.found,
    sources: program.sources,
    locate: () => placeOfAction,
    async prepare(scenario) {
      await remotes.provide(countRobots(scenario, program.found, path, MOST_ROBOTS), () => {
        links.push(new ChildLink(program.launch));
        return new ChildRobot(links.at(-1)!);
      });
    },
    async dispose() {
      for (const link of links) link.stop();
    },
  };
}
