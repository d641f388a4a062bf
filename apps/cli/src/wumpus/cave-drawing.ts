import type { Rules, World } from '@robotwar/wumpus';

const CELL_WIDTH = 4;

/** The whole cave in plain characters, with its axes numbered as the rule set counts. */
export function drawCave({ width, height, wumpus, gold, pits }: World, { origin }: Rules): string {
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(''));
  const things = { S: [{ x: 0, y: 0 }], W: [wumpus], G: [gold], P: pits };
  for (const [letter, cells] of Object.entries(things)) {
    for (const { x, y } of cells) rows[y]![x] += letter;
  }
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(2)}${cells.map((cell) => (cell || '.').padStart(CELL_WIDTH)).join('')}\n`;
  const drawn = rows.map((row, y) => line(String(y + origin), row));
  const columns = rows[0]!.map((_, x) => String(x + origin));
  return `${drawn.reverse().join('')}${line('', columns)}S start, W Wumpus, G gold, P pit\n`;
}
