import type { AgentRun, MoveMarks, Remark } from '../agents/agent-run.ts';
import type { Action } from '../game/actions.ts';
import { replayGame, type Game } from '../game/game.ts';
import type { RulesName } from '../game/rules.ts';
import type { World } from '../game/world.ts';

export interface Cave {
  readonly world: World;
  readonly rules: RulesName;
  /** For an agent's random numbers. A random cave is drawn from it too. */
  readonly seed: number;
}

/** What a player has done so far. Only an agent makes remarks and faults. */
export interface Progress {
  readonly actions: readonly Action[];
  readonly remarks?: readonly Remark[];
  readonly drawings?: readonly MoveMarks[];
  readonly fault?: string;
}

/** A game as plain data, which a worker can be sent. */
export interface GameRecord extends Progress {
  readonly cave: Cave;
  readonly player: 'person' | 'agent';
}

export function progressOf({ game, remarks, drawings, fault }: AgentRun): Progress {
  const actions = game.moves.map(({ action }) => action);
  return { actions, remarks: [...remarks], drawings: [...drawings], fault: fault?.message };
}

/** Unlike an agent, a person may take any number of moves. */
export function gameOf({ cave, actions, player }: GameRecord): Game {
  return replayGame(cave.world, cave.rules, actions, { untimed: player === 'person' });
}
