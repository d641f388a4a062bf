import { Random } from '@robotwar/core';
import { warnOfUnknownOptions } from '@robotwar/core/internal/support';
import type { Action } from './actions.ts';
import { Game, type Outcome } from './game.ts';
import type { Cell } from './geometry.ts';
import { describeMoment } from './messages.ts';
import { completeWorld, COURSE_SIZE } from './world.ts';

type Pair = [x: number, y: number];

/** Wumpus x y, gold x y, pit x y: as many pairs as you like to fix, then a seed if you want one. */
export type WumpusWorldArguments = [
  ...([] | Pair | [...Pair, ...Pair] | [...Pair, ...Pair, ...Pair]),
  ...([] | [options: { readonly seed: number }]),
];

/** The course game as the assignment describes it. Each action returns what the game says. */
export class WumpusWorld {
  readonly #game: Game;

  constructor(...given: WumpusWorldArguments) {
    const last = given.at(-1);
    const options = typeof last === 'object' ? last : undefined;
    if (options) warnOfUnknownOptions('WumpusWorld', options, ['seed']);
    const numbers = (options ? given.slice(0, -1) : given) as number[];
    if (numbers.length % 2 !== 0 || numbers.length > 6) {
      throw new RangeError(`a WumpusWorld takes 0, 2, 4 or 6 coordinates, not ${numbers.length}`);
    }
    const cells: Cell[] = [];
    for (let i = 0; i < numbers.length; i += 2) cells.push({ x: numbers[i]!, y: numbers[i + 1]! });
    // eslint-disable-next-line no-restricted-properties -- without a seed, each cave must be new
    const seed = options?.seed ?? Math.floor(Math.random() * 2 ** 32);
    const world = completeWorld(COURSE_SIZE, cells, new Random(seed));
    this.#game = new Game(world, 'course', { untimed: true });
  }

  get outcome(): Outcome {
    return this.#game.outcome;
  }

  /** What the game said last; before any action, where the player is and what can be sensed. */
  get message(): string {
    return describeMoment(this.#game.now, this.#game.rules);
  }

  moveForward(): string {
    return this.#act('forward');
  }

  turnLeft(): string {
    return this.#act('left');
  }

  turnRight(): string {
    return this.#act('right');
  }

  shoot(): string {
    return this.#act('shoot');
  }

  isOver(): boolean {
    return this.#game.isOver;
  }

  #act(action: Action): string {
    if (this.isOver()) return 'The game is over.';
    this.#game.act(action);
    return this.message;
  }
}
