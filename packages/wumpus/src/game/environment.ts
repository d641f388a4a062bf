import { deriveSeed } from '@robotwar/core';
import { warnOfUnknownOptions } from '@robotwar/core/internal/support';
import type { Action, Percept } from './actions.ts';
import { Game } from './game.ts';
import type { Size } from './geometry.ts';
import { rulesNamed, type Rules, type RulesName } from './rules.ts';
import { randomWorld, type World } from './world.ts';

export interface EnvOptions {
  /** By default `course`. */
  readonly rules?: RulesName;
  /** Of the random caves, in place of the rule set's own. */
  readonly size?: Size;
}

export interface ResetOptions {
  /** Starts the series of caves that `wumpus eval` plays with this seed. At first it is 0. */
  readonly seed?: number;
  /** Plays this cave in place of the next random one. */
  readonly world?: World;
}

export interface StepResult {
  readonly percept: Percept;
  /** The change in the score. */
  readonly reward: number;
  /** The player has won, died or climbed out. */
  readonly terminated: boolean;
  /** The time is up. */
  readonly truncated: boolean;
}

/** The game as a learner meets it, in Gymnasium's terms: percepts and rewards, and no map. */
export class WumpusEnv {
  readonly rules: Rules;
  readonly #size: Size | undefined;
  #seed = 0;
  #cavesDrawn = 0;
  #game: Game | undefined;

  constructor({ rules = 'course', size, ...rest }: EnvOptions = {}) {
    warnOfUnknownOptions('WumpusEnv', rest, ['rules', 'size']);
    this.rules = rulesNamed(rules);
    this.#size = size;
  }

  /** Starts a game in the next cave, and returns the first percept. */
  reset({ seed, world, ...rest }: ResetOptions = {}): Percept {
    warnOfUnknownOptions('reset', rest, ['seed', 'world']);
    if (seed !== undefined) [this.#seed, this.#cavesDrawn] = [seed, 0];
    const { name } = this.rules;
    world ??= randomWorld(name, deriveSeed(this.#seed, this.#cavesDrawn++), this.#size);
    this.#game = new Game(world, name);
    if (this.#game.isOver) throw new RangeError('in this cave the game ends before its first move');
    return { ...this.#game.start.percept };
  }

  step(action: Action): StepResult {
    const game = this.#game;
    if (!game || game.isOver) throw new Error('no game is running: call reset() first');
    const before = game.score;
    const { percept, score, outcome } = game.act(action);
    const truncated = outcome === 'timeout';
    const terminated = game.isOver && !truncated;
    return { percept: { ...percept }, reward: score - before, terminated, truncated };
  }
}
