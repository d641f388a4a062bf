import { expect, test } from 'vitest';
import { adviceOnLuck } from './attention.ts';

const SCALE = { zero: { name: null, score: 0.2 }, full: { name: null, score: 0.7 } };
const row = (low, high, games = 100, against = [{ name: 'Hunter' }]) => ({
  measured: { low, high, scores: new Array(games), against },
});

test('a wide interval gets the number of games that narrows it', () => {
  expect(adviceOnLuck([row(0.4, 0.49)], SCALE)).toEqual([
    'With 100 rounds, luck can move a typical mark by 9 points either way. 900 rounds (--rounds 900) would narrow that to about 3.',
  ]);
  expect(adviceOnLuck([row(0.4, 0.46, 1000, [])], SCALE)[0]).toContain('(--worlds 4000)');
  expect(adviceOnLuck([row(0.3, 0.6, 2500)], SCALE)[0]).toMatch(/--rounds 10000.* about 15\./);
  expect(adviceOnLuck([row(0.3, 0.6, 10_000)], SCALE)[0]).toContain('Baselines');
});

test.each([
  ['narrow', [row(0.4, 0.44)]],
  ['wide for one in three', [row(0.4, 0.44), row(0.4, 0.44), row(0.3, 0.6)]],
  ['beyond the baselines', [row(0.75, 0.95), row(0, 0.15)]],
  ['unknown', [row(-Infinity, Infinity, 1)]],
])('intervals that are %s need no advice', (_, rows) => {
  expect(adviceOnLuck(rows, SCALE)).toEqual([]);
});
