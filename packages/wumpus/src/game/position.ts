import { isNextTo, isSameCell, type Cell } from './geometry.ts';

/** A point that can move. It knows nothing of walls: those are the player's concern. */
export class Position implements Cell {
  #x: number;
  #y: number;

  constructor(x = 0, y = 0) {
    this.#x = x;
    this.#y = y;
  }

  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }

  moveRight(): void {
    this.#x++;
  }

  moveLeft(): void {
    this.#x--;
  }

  moveUp(): void {
    this.#y++;
  }

  moveDown(): void {
    this.#y--;
  }

  /** Whether the other point is one of the four neighbours. */
  isAdjacent(other: Cell): boolean {
    return isNextTo(this, other);
  }

  isSamePoint(other: Cell): boolean {
    return isSameCell(this, other);
  }
}
