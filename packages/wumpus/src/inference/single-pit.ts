import { noChances, normalize, type Chances, type Clues } from './clues.ts';
import { indexesOf, STEPS, type CellIndex } from './cell-index.ts';

/** For each cell of `own`, the ways to place two other things, each on one of its own cells. */
function countWorlds(
  own: readonly CellIndex[],
  others: readonly [readonly CellIndex[], readonly CellIndex[]],
  mayShare: boolean,
  counts: Float64Array,
): number {
  const [a, b] = [new Set(others[0]), new Set(others[1])];
  const both = new Set(others[0].filter((cell) => b.has(cell)));
  let total = 0;
  for (const cell of own) {
    const elsewhere = (cells: Set<CellIndex>): number => cells.size - (cells.has(cell) ? 1 : 0);
    counts[cell] = mayShare ? a.size * b.size : elsewhere(a) * elsewhere(b) - elsewhere(both);
    total += counts[cell];
  }
  return total;
}

/** The chances in a cave with one pit, by counting worlds; undefined if none fits the clues. */
export function singlePitChances(clues: Clues, mayShare: boolean): Chances | undefined {
  const { knowledge, extent, hasNoPit, breezes, wumpusCells, goldCells } = clues;
  const cells = indexesOf(extent);
  const pitCells = cells.filter(
    (cell) => !hasNoPit[cell] && breezes.every((breeze) => STEPS.includes(breeze - cell)),
  );
  const chances = noChances(extent);
  const total = countWorlds(pitCells, [wumpusCells, goldCells], mayShare, chances.pit);
  if (total === 0) return undefined;
  countWorlds(wumpusCells, [pitCells, goldCells], mayShare, chances.wumpus);
  countWorlds(goldCells, [pitCells, wumpusCells], mayShare, chances.gold);
  for (const cell of cells) {
    const pit = chances.pit[cell]!;
    const wumpus = knowledge.wumpusIsAlive ? chances.wumpus[cell]! : 0;
    chances.inside[cell] = total;
    chances.risk[cell] = pit + wumpus - (mayShare ? (pit * wumpus) / total : 0);
  }
  return normalize(chances, extent, total);
}
