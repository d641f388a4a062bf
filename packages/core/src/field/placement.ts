import { Cell, type Field } from './field.ts';
import type { Random } from '../support/random.ts';
import type { ScenarioRobot } from '../model/scenario.ts';

interface Piece {
  readonly index: number;
  x: number;
  y: number;
  cell: number;
}

function placeAt(field: Field, piece: Piece, x: number, y: number): void {
  piece.x = x;
  piece.y = y;
  piece.cell = field.indexOf(x, y);
  field.put(piece.cell, piece.index);
}

/**
 * Draws cells until one is empty. On a nearly full field that takes about as many draws as there
 * are robots on it, but then the step has as many turns, and there is only one re-entry a step.
 */
export function placeAnywhere(field: Field, piece: Piece, random: Random): void {
  const { openCells, stride } = field;
  for (;;) {
    const cell = openCells && random.pick(openCells);
    const x = cell === undefined ? random.below(field.width) : (cell % stride) - 1;
    const y = cell === undefined ? random.below(field.height) : Math.floor(cell / stride) - 1;
    if (field.at(x, y) === Cell.empty) return placeAt(field, piece, x, y);
  }
}

/** Puts a scenario's robots on an empty field: the least free ones first. */
export class Placement {
  /** The pieces by their number of random axes. */
  private readonly groups: readonly [Piece[], Piece[], Piece[]] = [[], [], []];

  constructor(
    private readonly field: Field,
    private readonly robots: readonly ScenarioRobot[],
    private readonly pieces: readonly Piece[],
  ) {
    robots.forEach(({ x, y }, index) => {
      this.groups[Number(x === 'random') + Number(y === 'random')]!.push(pieces[index]!);
    });
  }

  /** Returns the index of a robot for which its row or column has no room, if there is one. */
  placeAll(random: Random): number | undefined {
    const { field, groups } = this;
    for (const piece of groups[0]) {
      const { x, y } = this.robots[piece.index]!;
      placeAt(field, piece, x as number, y as number);
    }
    for (const piece of groups[1]) {
      if (!this.placeOnLine(piece, random, new Set())) return piece.index;
    }
    for (const piece of groups[2]) placeAnywhere(field, piece, random);
    return undefined;
  }

  /** On a full row or column it shifts a robot of a crossing line, so luck never fails a scenario. */
  private placeOnLine(piece: Piece, random: Random, tried: Set<string>): boolean {
    const { field } = this;
    const { x, y } = this.robots[piece.index]!;
    if ((x === 'random') === (y === 'random') || tried.has(`${x} ${y}`)) return false;
    tried.add(`${x} ${y}`);
    const isRow = x === 'random';
    const length = isRow ? field.width : field.height;
    const first = isRow ? field.indexOf(0, y as number) : field.indexOf(x, 0);
    const holderOf = (along: number): number =>
      field.cells[first + along * (isRow ? 1 : field.stride)]!;

    let along = random.below(length);
    if (holderOf(along) !== Cell.empty) {
      const free: number[] = [];
      for (along = 0; along < length; along++) if (holderOf(along) === Cell.empty) free.push(along);
      if (free.length > 0) along = random.pick(free);
      else {
        along = 0;
        while (along < length && !this.makeRoom(holderOf(along), random, tried)) along++;
        if (along === length) return false;
      }
    }
    placeAt(field, piece, isRow ? along : x, isRow ? (y as number) : along);
    return true;
  }

  private makeRoom(holder: number, random: Random, tried: Set<string>): boolean {
    return holder !== Cell.wall && this.placeOnLine(this.pieces[holder - 1]!, random, tried);
  }
}
