import type { Offset } from './offsets.ts';

export interface SeenCell extends Offset {
  readonly inField: boolean;
  readonly enemy: boolean;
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

/**
 * A look as one number. Bits 0 to 8 mark enemies, row by row. Bits 9 to 11 mark the columns, and
 * bits 12 to 14 the rows, that are off the field.
 */
export type Glimpse = number;

export const FIRST_COLUMN_OFF = 1 << 9;
export const FIRST_ROW_OFF = 1 << 12;

function viewOf(cells: SeenCell[]): View {
  const isFree = ({ dx, dy, inField, enemy }: SeenCell): boolean =>
    inField && !enemy && (dx !== 0 || dy !== 0);
  return Object.freeze({
    cells: Object.freeze(cells),
    enemies: Object.freeze(cells.filter((cell) => cell.enemy)),
    free: Object.freeze(cells.filter(isFree)),
  });
}

/** The view of a robot that has not looked this turn. */
export const NOTHING_SEEN: View = viewOf([]);

function buildView(glimpse: Glimpse, dx: number, dy: number): View {
  const cells: SeenCell[] = [];
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) {
      const inField = (glimpse & ((FIRST_COLUMN_OFF << column) | (FIRST_ROW_OFF << row))) === 0;
      const enemy = (glimpse & (1 << (3 * row + column))) !== 0;
      cells.push(Object.freeze({ dx: dx + column - 1, dy: dy + row - 1, inField, enemy }));
    }
  }
  return viewOf(cells);
}

// Views are frozen, so robots can share them and a look around allocates nothing.
let viewsAround: (View | undefined)[] = [];

function addViewAround(glimpse: Glimpse): View {
  if (viewsAround.length === 0) viewsAround = new Array<undefined>(FIRST_ROW_OFF << 3);
  return (viewsAround[glimpse] = buildView(glimpse, 0, 0));
}

/** The view of a look centred on the robot. */
export function viewAround(glimpse: Glimpse): View {
  const view = viewsAround[glimpse];
  return view !== undefined ? view : addViewAround(glimpse);
}

/** The view of a look centred `dx`, `dy` from the robot. */
export function decodeView(glimpse: Glimpse, dx: number, dy: number): View {
  return dx === 0 && dy === 0 ? viewAround(glimpse) : buildView(glimpse, dx, dy);
}
