import type { Mark } from '@robotwar/core';
import type { AgentRun, MoveMarks, Remark } from '../agents/agent-run.ts';
import type { Review } from '../analysis/review.ts';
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

/** A game, and a cursor that looks back over it. It never changes: each step gives a new one. */
export class CaveSession {
  readonly record: GameRecord;
  readonly game: Game;
  /** How many moves are shown. */
  readonly cursor: number;
  readonly shownRecord: GameRecord;
  readonly shown: Game;
  readonly isAtEnd: boolean;
  /** By the rules, or by an agent's fault. */
  readonly isOver: boolean;
  /** Whether the game waits for a person's move. */
  readonly canAct: boolean;

  constructor(record: GameRecord, cursor = Infinity, game = gameOf(record)) {
    const { cave, player, actions, fault } = record;
    this.record = record;
    this.game = game;
    this.cursor = Math.max(0, Math.min(cursor, actions.length));
    this.isAtEnd = this.cursor === actions.length;
    this.shownRecord = { cave, player, actions: actions.slice(0, this.cursor) };
    this.shown = this.isAtEnd ? game : gameOf(this.shownRecord);
    this.isOver = game.isOver || fault !== undefined;
    this.canAct = player === 'person' && !this.isOver;
  }

  /** How many of the agent's choices are shown: those of the moves, and at the end one that faulted. */
  get choicesShown(): number {
    return this.cursor + Number(this.isAtEnd && this.record.fault !== undefined);
  }

  /** What the agent last drew. */
  get marks(): readonly Mark[] {
    return this.record.drawings?.findLast(({ move }) => move < this.choicesShown)?.marks ?? [];
  }

  /** Makes and shows a person's move, if it is theirs to make and on the rule set's menu. */
  act(action: Action): CaveSession {
    // From an earlier position it would be made blind, in a cell that is not the one on show.
    if (!this.isAtEnd || !this.canAct || !this.game.rules.actions.includes(action)) return this;
    return new CaveSession({ ...this.record, actions: [...this.record.actions, action] });
  }

  /** Takes in what the agent has done. The cursor stays. */
  withProgress(progress: Progress): CaveSession {
    return new CaveSession({ ...this.record, ...progress }, this.cursor);
  }

  goTo(cursor: number): CaveSession {
    const moved = new CaveSession(this.record, cursor, this.game);
    return moved.cursor === this.cursor ? this : moved;
  }

  /** Where playback starts: here, or at the beginning if nothing is left to show. */
  forPlayback(): CaveSession {
    return this.isOver && this.isAtEnd ? this.goTo(0) : this;
  }

  /** At the next move that cost something, or round at the first; undefined if none did. */
  nextMistake({ moves }: Review): CaveSession | undefined {
    const costly = moves.flatMap(({ cost }, at) => (cost > 0 ? [at + 1] : []));
    const next = costly.find((move) => move > this.cursor) ?? costly[0];
    return next === undefined ? undefined : this.goTo(next);
  }
}
