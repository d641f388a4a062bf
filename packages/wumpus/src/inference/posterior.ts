import { cluesOf, type Chances, type Clues } from './clues.ts';
import { MAX_SIDE, MIN_SIDE, type Size } from '../game/geometry.ts';
import type { Knowledge } from './knowledge.ts';
import { ScatteredPits } from './scattered-pits.ts';
import { singlePitChances } from './single-pit.ts';
import { START } from './cell-index.ts';

/** The prior, updated with all that the player knows. */
export interface Posterior extends Chances {
  readonly clues: Clues;
  /** `wider` if no world of the rule set's own prior fits the percepts. */
  readonly prior: 'stated' | 'wider';
  readonly isExact: boolean;
  /** What it takes to draw worlds, if pits are scattered. */
  readonly scattered?: ScatteredPits;
}

/** For a course game in a cave with several pits, or none. */
const WIDER_PIT_CHANCE = 0.2;
/** How far a cave of no stated size may go on beyond the visited cells. */
const WIDER_MARGIN = 3;

function possibleSizes(knowledge: Knowledge, prior: Posterior['prior']): Size[] {
  const { shortestSide, longestSide } = knowledge.rules;
  const sides = (wall: number | undefined, reached: number): number[] => {
    const least = Math.max(reached, prior === 'stated' ? shortestSide : MIN_SIDE);
    const widest = Math.min(MAX_SIDE, Math.max(longestSide, reached + WIDER_MARGIN));
    const most = prior === 'stated' ? longestSide : widest;
    if (wall === undefined) return Array.from({ length: most - least + 1 }, (_, i) => least + i);
    const isAllowed = prior === 'wider' || knowledge.rules.sizeIsKnown;
    return isAllowed || (wall >= shortestSide && wall <= longestSide) ? [wall] : [];
  };
  return sides(knowledge.width, knowledge.reached.width).flatMap((width) =>
    sides(knowledge.height, knowledge.reached.height).map((height) => ({ width, height })),
  );
}

function withScatteredPits(knowledge: Knowledge, prior: Posterior['prior']): Posterior | undefined {
  const sizes = possibleSizes(knowledge, prior);
  if (sizes.length === 0) return undefined;
  const clues = cluesOf(knowledge, sizes.at(-1)!);
  if (prior === 'stated' && clues.goldCells[0] === START) return undefined;
  const scattered = new ScatteredPits(sizes, clues, knowledge.rules.pitChance ?? WIDER_PIT_CHANCE);
  if (scattered.hypotheses.length === 0) return undefined;
  const isExact = scattered.hypotheses.every(({ pits }) => pits.isExact);
  return { ...scattered.chances(), clues, prior, isExact, scattered };
}

function withSinglePit(knowledge: Knowledge, prior: Posterior['prior']): Posterior | undefined {
  const [size] = possibleSizes(knowledge, 'stated');
  if (!size) return undefined;
  const clues = cluesOf(knowledge, size);
  const chances = singlePitChances(clues, prior === 'wider');
  return chances && { ...chances, clues, prior, isExact: true };
}

/** Under the rule set's prior or, where the percepts contradict that, the next wider one. */
export function posteriorOf(knowledge: Knowledge): Posterior {
  const posterior =
    (knowledge.rules.pitChance === undefined
      ? (withSinglePit(knowledge, 'stated') ?? withSinglePit(knowledge, 'wider'))
      : withScatteredPits(knowledge, 'stated')) ?? withScatteredPits(knowledge, 'wider');
  if (!posterior) throw new RangeError('these percepts fit no cave at all');
  return posterior;
}
