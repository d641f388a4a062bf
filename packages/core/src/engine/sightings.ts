import type { Offset } from '../model/offsets.ts';
import { viewAround, type KnownEnemy, type View } from '../robot/view.ts';
import type { Combatant } from './combatant.ts';

export const isOnField = ({ field, cell, index }: Combatant): boolean =>
  field.cells[cell] === index + 1;

/** What a robot knows of the field in one life: what it saw in this turn, and whom it tracks. */
export class Sightings {
  private seen: Combatant[] = [];
  readonly tracked: Combatant[] = [];
  /** The square that it saw: its centre, and the cells on each side of that. */
  private x = 0;
  private y = 0;
  private radius = -1;
  /** What a look around itself showed to be free, and its kills by then. */
  private free: readonly Offset[] | undefined = undefined;
  private kills = 0;

  constructor(private readonly self: Combatant) {}

  beginTurn(): void {
    if (this.seen.length > 0) this.seen = [];
    this.radius = -1;
  }

  look(dx: number, dy: number, { enemies, free }: View, all: readonly Combatant[]): void {
    const { x, y, field } = this.self;
    this.x = x + dx;
    this.y = y + dy;
    this.radius = 1;
    this.free = dx === 0 && dy === 0 ? free : undefined;
    this.kills = this.self.kills;
    for (let index = 0; index < enemies.length; index++) {
      const enemy = enemies[index]!;
      this.seen.push(all[field.at(x + enemy.dx, y + enemy.dy) - 1]!);
    }
  }

  /** Sees every enemy in the list of the robots on the field, and returns them. */
  scout(first: Combatant | undefined): readonly Combatant[] {
    const { self } = this;
    this.x = self.x;
    this.y = self.y;
    this.radius = self.width + self.height;
    this.free = undefined;
    for (let other = first; other; other = other.next) {
      if (other.team !== self.team) this.seen.push(other);
    }
    return this.seen;
  }

  seenAt(dx: number, dy: number): Combatant | undefined {
    const { x, y } = this.self;
    return this.seen.find((other) => other.x - x === dx && other.y - y === dy && isOnField(other));
  }

  /** Those seen, then those that are only tracked. */
  enemies(): readonly KnownEnemy[] {
    const { seen, tracked, self } = this;
    // Even when empty: a shared, frozen list would make V8 run `filter` slowly on the others too.
    const known: KnownEnemy[] = [];
    for (let index = 0; index < seen.length + tracked.length; index++) {
      const isSeen = index < seen.length;
      const other = isSeen ? seen[index]! : tracked[index - seen.length]!;
      if (!isOnField(other) || (!isSeen && seen.includes(other))) continue;
      const carriesTracker = tracked.length > 0 && tracked.includes(other);
      known.push({ dx: other.x - self.x, dy: other.y - self.y, tracked: carriesTracker });
    }
    return known;
  }

  freeNeighbours(): readonly Offset[] {
    const { field, cell, x, y, kills } = this.self;
    const isCentred = this.radius > 0 && this.x === x && this.y === y;
    // Not looking again takes a tenth off `odds` of the assignment's scenario.
    if (isCentred && this.free !== undefined && kills === this.kills) return this.free;
    const { free } = viewAround(field.packViewAround(cell));
    return isCentred ? free : this.onlySeen(free);
  }

  private onlySeen(cells: readonly Offset[]): Offset[] {
    const { x, y } = this.self;
    return cells.filter(
      ({ dx, dy }) => Math.max(Math.abs(x + dx - this.x), Math.abs(y + dy - this.y)) <= this.radius,
    );
  }
}
