import { LIMITS } from './limits.ts';
import { NEIGHBOURS, offsetsWithin, type Offset } from './offsets.ts';

export interface Weapon {
  /** Shots a turn. */
  readonly shots: number;
  /** A city-block distance, the eight neighbours, or the whole field. */
  readonly range: number | 'neighbours' | 'anywhere';
}

/** A longer range has too many cells to list. */
const LONGEST_LISTED = 40;
/** A copy, since V8 reads a frozen array slowly. */
const THAWED_NEIGHBOURS = NEIGHBOURS.map(({ dx, dy }) => ({ dx, dy }));
const listsByRange = new Map<Weapon['range'], readonly Offset[]>();

/** The cells that a weapon reaches. */
export class Range {
  /** The longest city-block distance, and the longest along one axis. */
  readonly distance: number;
  private readonly span: number;
  /** All of them, unless they are many. */
  readonly cells: readonly Offset[] | undefined;

  constructor(readonly declared: Weapon['range']) {
    const isNeighbours = declared === 'neighbours';
    this.distance = isNeighbours ? 2 : declared === 'anywhere' ? LIMITS.offset : declared;
    this.span = isNeighbours ? 1 : this.distance;
    if (this.distance <= LONGEST_LISTED && !listsByRange.has(declared)) {
      listsByRange.set(declared, isNeighbours ? THAWED_NEIGHBOURS : offsetsWithin(this.distance));
    }
    this.cells = listsByRange.get(declared);
  }

  covers(dx: number, dy: number): boolean {
    if ((dx | 0) !== dx || (dy | 0) !== dy) return false;
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    const { distance, span } = this;
    return across + down <= distance && across <= span && down <= span && (across | down) !== 0;
  }
}
