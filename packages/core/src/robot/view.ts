import type { Offset } from '../model/offsets.ts';
import { frozenList } from '../support/random.ts';

export interface SeenCell extends Offset {
  /** False for a wall too. */
  readonly inField: boolean;
  readonly enemy: boolean;
  /** Whether a teammate is on it. */
  readonly friend: boolean;
}

/** An enemy whose cell a robot knows. */
export interface KnownEnemy extends Offset {
  /** Whether it carries one of this robot's trackers. */
  readonly tracked: boolean;
}

/** What one look showed. Offsets count from where the robot stood when it looked. */
export interface View {
  /** All nine cells, row by row. */
  readonly cells: readonly SeenCell[];
  /** The cells with an enemy on them. */
  readonly enemies: readonly SeenCell[];
  /** The empty cells in the field. */
  readonly free: readonly SeenCell[];
}

/** What a cell of a look shows. The field's edge looks like a wall. An enum compiles to literals. */
export enum Seen {
  empty = 0,
  enemy = 1,
  wall = 2,
  friend = 3,
}

/** A look as one number: two bits for what each cell shows, with the view's first cell lowest. */
export type PackedView = number;

function frozen(view: View): View {
  for (const cell of view.cells) Object.freeze(cell);
  for (const list of [view.cells, view.enemies, view.free]) frozenList(list);
  return Object.freeze(view);
}

/** The view of a robot that has not looked this turn. */
export const NOTHING_SEEN: View = frozen({ cells: [], enemies: [], free: [] });

// One pass with no calls, and nothing frozen: in the sandbox this is much of a turn's cost.
function buildView(packed: PackedView, centreX: number, centreY: number): View {
  const cells: SeenCell[] = [];
  const enemies: SeenCell[] = [];
  const free: SeenCell[] = [];
  for (let index = 0, row = 0; row < 3; row++) {
    const dy = centreY + row - 1;
    for (let column = 0; column < 3; column++, index++) {
      const dx = centreX + column - 1;
      const seen = (packed >> (2 * index)) & 0b11;
      const inField = seen !== Seen.wall;
      const enemy = seen === Seen.enemy;
      const cell = (cells[index] = { dx, dy, inField, enemy, friend: seen === Seen.friend });
      if (enemy) enemies[enemies.length] = cell;
      else if (seen === Seen.empty && dx | dy) free[free.length] = cell;
    }
  }
  return { cells, enemies, free };
}

// These are frozen, so robots can share them and a look around allocates nothing.
let viewsAround: (View | undefined)[] = [];

function addViewAround(packed: PackedView): View {
  if (viewsAround.length === 0) viewsAround = new Array<undefined>(4 ** 9);
  return (viewsAround[packed] = frozen(buildView(packed, 0, 0)));
}

/** Walls and teams allow 65,536 views, which would not all fit in a sandbox. */
export function forgetSharedViews(): void {
  viewsAround = [];
}

/** The view of a look centred on the robot. */
export function viewAround(packed: PackedView): View {
  const view = viewsAround[packed];
  return view !== undefined ? view : addViewAround(packed);
}

/** The view of a look centred `dx`, `dy` from the robot. */
export function unpackView(packed: PackedView, dx: number, dy: number): View {
  return dx === 0 && dy === 0 ? viewAround(packed) : buildView(packed, dx, dy);
}

/** A scout's view: a look around the robot, with all the enemies of the field. */
export function scoutedView({ cells, free }: View, enemies: readonly Offset[]): View {
  return {
    cells,
    free,
    enemies: enemies.map(({ dx, dy }) => ({ dx, dy, inField: true, enemy: true, friend: false })),
  };
}
