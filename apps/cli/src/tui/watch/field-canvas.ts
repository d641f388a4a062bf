import type { Point } from '@robotwar/core';
import { styled, type Style } from '../../io/text.ts';
import { scrollTo, type Size } from '../ui/text.ts';
import type { Scale } from './layout.ts';
import type { Viewer } from './viewer.ts';

function strokeFor(dx: number, dy: number): string {
  if (Math.abs(dx) > 4 * Math.abs(dy)) return '-';
  if (Math.abs(dx) < Math.abs(dy)) return '|';
  return dx * dy > 0 ? '\\' : '/';
}

/** The cells in view, as one-column characters with styles. What is put later covers what was there. */
export class FieldCanvas {
  readonly scale: Scale;
  readonly labelWidth: number;
  /** The first cell in view. */
  readonly corner: Point;
  readonly #lastCell: Point;
  /** Where the first tile starts. */
  readonly #origin: Point;
  readonly #rows: { characters: string[]; styles: (Style | undefined)[] }[];

  constructor({ source, centre, labels }: Viewer, scale: Scale, { width, height }: Size) {
    this.scale = scale;
    this.labelWidth = labels[0]!.length;
    const [across, down] = [scale.columns * scale.across, scale.rows * scale.down];
    const x = scrollTo(centre.x, across, source.scenario.width);
    const y = scrollTo(centre.y, down, source.scenario.height);
    this.corner = { x, y };
    this.#lastCell = { x: x + across - 1, y: y + down - 1 };
    this.#origin = {
      x: (width - scale.columns * scale.tileWidth - scale.margin) >> 1,
      y: (height - scale.rows * scale.tileHeight) >> 1,
    };
    const blankRow = () => ({ characters: Array<string>(width).fill(' '), styles: [] });
    this.#rows = Array.from({ length: height }, blankRow);
  }

  /** Where a cell's label starts, which may be out of view. */
  positionOf({ x, y }: Point): Point {
    const { across, down, tileWidth, tileHeight, margin } = this.scale;
    const inset = (tileWidth + margin - this.labelWidth) >> 1;
    return {
      x: this.#origin.x + Math.floor((x - this.corner.x) / across) * tileWidth + inset,
      y: this.#origin.y + Math.floor((y - this.corner.y) / down) * tileHeight + (tileHeight >> 1),
    };
  }

  isInView({ x, y }: Point): boolean {
    return (
      x >= this.corner.x && y >= this.corner.y && x <= this.#lastCell.x && y <= this.#lastCell.y
    );
  }

  put(cell: Point, text: string, style: Style, shift = 0): void {
    const { x, y } = this.positionOf(cell);
    if (this.isInView(cell)) this.#write(x + shift, y, text, style);
  }

  /** Puts one of two characters at each side of a cell's label. */
  flank(cell: Point, [left, right]: string, style: Style): void {
    this.put(cell, left!, style, -1);
    this.put(cell, right!, style, this.labelWidth);
  }

  /** Covers the tiles in view from one cell to another. */
  fill(first: Point, last: Point, character: string, style: Style): void {
    const { tileWidth, tileHeight } = this.scale;
    const start = { x: Math.max(this.corner.x, first.x), y: Math.max(this.corner.y, first.y) };
    const end = { x: Math.min(this.#lastCell.x, last.x), y: Math.min(this.#lastCell.y, last.y) };
    if (start.x > end.x || start.y > end.y) return;
    const [from, to] = [this.positionOf(start), this.positionOf(end)];
    const left = from.x - ((tileWidth - this.labelWidth) >> 1);
    const text = character.repeat(to.x - from.x + tileWidth);
    for (let row = from.y; row < to.y + tileHeight; row++) {
      this.#write(left, row - (tileHeight >> 1), text, style);
    }
  }

  /** A shot's line between two cells, or with a `stroke` a jump's, which starts on the cell that was left. */
  trail(path: { from: Point; to: Point }, style: Style, stroke?: string): void {
    const [from, to] = [this.positionOf(path.from), this.positionOf(path.to)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.max(Math.abs(dx) >> 1, Math.abs(dy));
    for (let along = stroke ? 0 : 1; along < length; along++) {
      const x = from.x + Math.round((dx * along) / length);
      const y = from.y + Math.round((dy * along) / length);
      this.#write(x, y, stroke ?? strokeFor(dx, dy), style);
    }
  }

  lines(): string[] {
    return this.#rows.map(({ characters, styles }) => {
      let line = '';
      for (let from = 0, to = 0; from < characters.length; from = to) {
        while (to < characters.length && styles[to] === styles[from]) to++;
        line += styled(styles[from], characters.slice(from, to).join(''));
      }
      return line;
    });
  }

  /** What falls outside is left out. */
  #write(x: number, y: number, text: string, style: Style): void {
    const row = this.#rows[y];
    if (row === undefined) return;
    for (let at = Math.max(0, x); at < Math.min(row.characters.length, x + text.length); at++) {
      row.characters[at] = text[at - x]!;
      row.styles[at] = style;
    }
  }
}
