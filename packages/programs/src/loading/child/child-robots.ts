import * as core from '@robotwar/core';
import type { Combatant } from '@robotwar/core/internal/engine';
import { ACTIONS, type RobotAction } from '@robotwar/core/internal/model';
import { perform, type Controls, type ThinkingControls } from '@robotwar/core/internal/robot';
import { listed } from '@robotwar/core/internal/support';
import { printFor, Remotes, SandboxFailure, countRobots, standIns } from '@robotwar/sandbox';
import type { Remote, TypeDescription } from '@robotwar/sandbox';
import { ChildLink, type Message } from '../../process/child-link.ts';
import { ancestorsIn, openChildProgram, reportedFault } from './child-program.ts';
import type { LoadedRobots, LoadOptions } from '../loaded.ts';

/** Of one file, in one battle. Each is a process. */
const MOST_ROBOTS = 20;

/** A second look is refused, but it too is owed its empty view. */
const MOST_VIEWS = 2;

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

/** Only a teammate's cell has `friend`, so that a battle without teams sends what it always did. */
const sent = (cells: readonly core.SeenCell[]): object[] =>
  cells.map(({ dx, dy, inField, enemy, friend }) =>
    friend ? { dx, dy, inField, enemy, friend } : { dx, dy, inField, enemy },
  );

/** What the engine knows of a robot of the 2025 edition, so that no program has to count it. */
function equipmentOf(controls: ThinkingControls): object {
  const { shells, hides, jumps, scouts, trackers } = controls.supplies;
  return {
    shells,
    usesLeft: { hide: hides, jump: jumps, scout: scouts, track: trackers },
    range: controls.range.declared,
    heldUpgrades: controls.heldUpgrades,
    knownEnemies: controls.knownEnemies,
    freeNeighbours: controls.freeNeighbours.map(({ dx, dy }) => ({ dx, dy })),
  };
}

/** One robot's process. It only asks: the engine's controls decide, as for any robot. */
class ChildRobot implements Remote {
  #isNewBattle = true;
  #type!: TypeDescription;

  constructor(
    private readonly link: ChildLink,
    /** The program cannot forget a battle, so it is started again for the next. */
    private readonly playsOneBattle: boolean,
  ) {}

  reset(): void {
    if (this.playsOneBattle && !this.#isNewBattle) this.link.stop();
    this.#isNewBattle = true;
  }

  build(type: TypeDescription, controls: Controls): void {
    const { name, width, height, random } = controls;
    const walls = (controls as Combatant).walls?.rectangles;
    const seed = random.below(2 ** 31 - 1);
    const start = { type: 'start', robot: type.name, name, width, height, walls, seed };
    this.link.tell({ ...start, newBattle: this.#isNewBattle });
    this.#isNewBattle = false;
    this.#type = type;
  }

  playTurn(controls: Controls): void {
    this.#converse(this.#message('turn', controls), controls);
  }

  choose(offered: readonly string[], controls: Controls): unknown {
    return this.#converse({ ...this.#message('choose', controls), offered }, controls).upgrade;
  }

  #message(type: 'turn' | 'state' | 'choose', controls: Controls): object {
    const { step, x, y, lives, kills, view: seen } = controls;
    const view =
      seen.cells.length > 0 ? { cells: sent(seen.cells), enemies: sent(seen.enemies) } : undefined;
    const messages = (controls as Combatant).hasTeams ? controls.messages : undefined;
    const equipment = this.#type.thinks ? equipmentOf(controls as ThinkingControls) : {};
    return { type, step, x, y, lives, kills, view, messages, ...equipment };
  }

  /**
   * Performs what the program asks, and answers it for as long as it waits. Returns its last
   * message, or throws its first fault. This ends, since each wait costs an action.
   */
  #converse(opening: object, controls: Controls): Message {
    const faults: unknown[] = [];
    for (let question = opening, looks = 0; ;) {
      const wasOver = faults.length > 0;
      const { message, printed, marks } = this.link.ask(question);
      const { actions: list = [], crashed, wait } = message;
      if (!Array.isArray(list)) this.link.reject('wrote "actions" that are not a list');
      const actions = list.map((action) => Object(action) as Message);
      const reported = reportedFault(message);
      try {
        if (!wasOver) {
          for (const text of printed) printFor(controls, text);
          if (marks.length > 0) controls.draw(marks);
          for (const action of actions) performSent(action, controls);
        }
      } catch (fault) {
        faults.push(fault);
      }
      if (crashed === true) {
        this.link.stop(0);
        throw new SandboxFailure(reported ?? 'its process crashed');
      }
      if (reported !== undefined) faults.push(new Error(reported));
      const isOver = faults.length > 0;
      if (wait === true) {
        if (wasOver) this.link.reject('waited after its turn was over');
        if (actions.length === 0) this.link.reject('waited without an action');
        question = isOver ? { type: 'over' } : this.#message('state', controls);
      } else if (!this.#type.thinks && actions.at(-1)?.do === 'look') {
        if (++looks > MOST_VIEWS) this.link.reject('went on looking');
        question = { type: 'view', cells: isOver ? [] : sent(controls.view.cells) };
      } else if (isOver) throw faults[0];
      else return message;
    }
  }
}

export function loadChildRobots(path: string, options: LoadOptions): Promise<LoadedRobots> {
  return openChildProgram({ ...options, path, role: 'robot' }, (hello, links) => {
    const remotes = new Remotes();
    const declared = Array.isArray(hello.robots) ? (hello.robots as (Message | null)[]) : [];
    const robots = declared.map((type) => ({ ...type, buildsOn: ancestorsIn(type, core) }));
    const types = standIns(robots, remotes);
    const oneBattle = hello.oneBattle === true;
    remotes.provide(1, () => new ChildRobot(links[0], oneBattle));
    const prepare = async (scenario: core.Scenario): Promise<void> =>
      remotes.provide(countRobots(scenario, types, path, MOST_ROBOTS), () => {
        links.push(new ChildLink(links[0].launch, options.timeout));
        return new ChildRobot(links.at(-1)!, oneBattle);
      });
    return { types, prepare, locate: () => placeOfAction };
  });
}
