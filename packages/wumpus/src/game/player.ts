import { cellAhead, isInside, turned, type Cell, type Direction, type Size } from './geometry.ts';
import { Position } from './position.ts';
import { RULES, type Rules } from './rules.ts';
import { COURSE_SIZE } from './world.ts';

/** The explorer. `new Player()` is the course game's: at [0,0], facing up, with three arrows. */
export class Player {
  readonly #position = new Position();
  readonly #cave: Size;
  #facing: Direction;
  #arrows: number;

  constructor({ width, height }: Size = COURSE_SIZE, rules: Rules = RULES.course) {
    this.#cave = { width, height };
    this.#facing = rules.facing;
    this.#arrows = rules.arrows;
  }

  /** A copy: moving it moves nothing. */
  get position(): Position {
    return new Position(this.#position.x, this.#position.y);
  }

  get facing(): Direction {
    return this.#facing;
  }

  get arrows(): number {
    return this.#arrows;
  }

  turnLeft(): void {
    this.#facing = turned(this.#facing, 'left');
  }

  turnRight(): void {
    this.#facing = turned(this.#facing, 'right');
  }

  /** False if a wall stopped the move. */
  moveForward(): boolean {
    if (!isInside(cellAhead(this.#position, this.#facing), this.#cave)) return false;
    if (this.#facing === 'right') this.#position.moveRight();
    else if (this.#facing === 'left') this.#position.moveLeft();
    else if (this.#facing === 'up') this.#position.moveUp();
    else this.#position.moveDown();
    return true;
  }

  /** False if none was left. */
  useArrow(): boolean {
    if (this.#arrows === 0) return false;
    this.#arrows--;
    return true;
  }

  isAdjacent(other: Cell): boolean {
    return this.#position.isAdjacent(other);
  }

  isSamePoint(other: Cell): boolean {
    return this.#position.isSamePoint(other);
  }
}
