import { cellsOf, type Cell, type Size } from '../game/geometry.ts';
import type { Knowledge } from './knowledge.ts';
import { posteriorOf, type Posterior } from './posterior.ts';
import { reasonsOf } from './reasons.ts';
import { indexOf } from './cell-index.ts';

/** The chances, from 0 to 1, of what is in one cell. */
export interface CellBelief extends Cell {
  /** That the cell is part of the cave at all: below 1 only while the size is unknown. */
  readonly inside: number;
  readonly pit: number;
  /** Dead or alive. */
  readonly wumpus: number;
  /** 0 everywhere once the player carries it. */
  readonly gold: number;
  /** Of dying on entering it. */
  readonly risk: number;
  readonly verdict: 'safe' | 'risky' | 'deadly' | 'outside';
  /** One sentence, such as "safe: no breeze or stench at [0,1]". */
  readonly reason: string;
}

export interface Beliefs extends Size {
  /** The cell at x, y has the index `y * width + x`. */
  readonly cells: readonly CellBelief[];
  /** `wider` if no world of the rule set's own prior fits the percepts. */
  readonly prior: 'stated' | 'wider';
  /** False if so many breezes are entangled that the chances of pits had to be estimated. */
  readonly isExact: boolean;
}

/** Makes the belief about any one cell. */
export function beliefLookup(posterior: Posterior): (cell: Cell) => CellBelief {
  const { knowledge } = posterior.clues;
  const reasonFor = reasonsOf(knowledge);
  return ({ x, y }) => {
    const index = indexOf({ x, y });
    const chances = {
      x,
      y,
      inside: posterior.inside[index]!,
      pit: posterior.pit[index]!,
      wumpus: posterior.wumpus[index]!,
      gold: knowledge.hasGold ? 0 : posterior.gold[index]!,
      risk: posterior.risk[index]!,
    };
    if (chances.inside === 0) {
      return { ...chances, verdict: 'outside', reason: 'outside: no cave that fits is this large' };
    }
    const verdict = chances.risk === 0 ? 'safe' : chances.risk === 1 ? 'deadly' : 'risky';
    return { ...chances, verdict, reason: reasonFor(chances) };
  };
}

/** The chance of pit, Wumpus and gold in each cell, given the percepts and the rule set's prior. */
export function beliefsOf(knowledge: Knowledge): Beliefs {
  const posterior = posteriorOf(knowledge);
  const { prior, isExact, clues } = posterior;
  const cells = cellsOf(clues.extent).map(beliefLookup(posterior));
  return { ...clues.extent, cells, prior, isExact };
}
