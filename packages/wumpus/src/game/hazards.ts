import { Position } from './position.ts';

/** Something deadly that stays in one cell. */
abstract class Hazard {
  readonly #position: Position;

  constructor(x: number, y: number) {
    this.#position = new Position(x, y);
  }

  /** A copy: moving it moves nothing. */
  get position(): Position {
    return new Position(this.#position.x, this.#position.y);
  }
}

export class Pit extends Hazard {}

export class Wumpus extends Hazard {
  #isAlive = true;

  get isAlive(): boolean {
    return this.#isAlive;
  }

  kill(): void {
    this.#isAlive = false;
  }
}
