import { expect, test } from 'vitest';
import { Random } from '../support/random.ts';
import { addValue, emptyTally } from '../support/statistics.ts';
import { isDecided, PAIRS_A_LOOK } from './sequential.ts';

/** After how many pairs a player who wins this share of its games is told apart. */
function pairsToDecide(chance: number, seed: number) {
  const [random, scores] = [new Random(seed), emptyTally()];
  const game = () => Number(random.float() < chance);
  while (scores.count < 2000) {
    addValue(scores, (game() + game()) / 2);
    if (scores.count % PAIRS_A_LOOK === 0 && isDecided(scores)) return scores.count;
  }
  return Infinity;
}

const overSeeds = (chance: number) =>
  Array.from({ length: 1000 }, (_, seed) => pairsToDecide(chance, seed));

test('equal players are told apart in at most 5 % of seeds', () => {
  expect(overSeeds(0.5).filter(Number.isFinite).length).toBeLessThanOrEqual(50);
});

test('a clear lead is found early, and a small one later', () => {
  expect(Math.max(...overSeeds(0.95))).toBeLessThanOrEqual(30);
  expect(Math.max(...overSeeds(0.42))).toBeLessThan(2000);
});
