import { Random } from '@robotwar/core';
import { expectedScore, fitStrengths, type Match } from '@robotwar/core/internal/contests';
import { addValue, emptyTally } from '@robotwar/core/internal/support';
import { expect, test } from 'vitest';
import { nextWave } from './schedule.ts';

/** Plays on from `matches`, with games that follow the Elo model. */
function playOut(strengths: number[], matches: Match[] = []) {
  const random = new Random(1);
  for (let wave; (wave = nextWave(strengths.length, matches, 1)).length > 0;) {
    expect(new Set(wave.flat()).size).toBe(2 * wave.length);
    for (const [a, b] of wave) {
      const game = () => Number(random.float() < expectedScore(strengths[a]! - strengths[b]!));
      const scores = emptyTally();
      for (let pair = 0; pair < 10; pair++) addValue(scores, (game() + game()) / 2);
      matches.push({ a, b, scores });
    }
  }
  return matches;
}

const graded = (count: number) =>
  Array.from({ length: count }, (_, at) => (6 * at) / (count - 1) - 3);

test.each([1, 2, 5, 21])('in a class of %i, every two meet equally often', (count) => {
  const meetings = new Map<string, number>();
  for (const { a, b } of playOut(new Array(count).fill(0)))
    meetings.set(`${a} ${b}`, (meetings.get(`${a} ${b}`) ?? 0) + 1);
  expect(meetings.size).toBe((count * (count - 1)) / 2);
  expect(new Set(meetings.values()).size).toBe(Math.min(1, count - 1));
});

test('in a large class games go to close rivals, and the intervals hold the truth', () => {
  const strengths = graded(100);
  const matches = playOut(strengths);
  const gaps = matches.map(({ a, b }) => Math.abs(strengths[a]! - strengths[b]!));
  // Two that are drawn at random are 2 apart on average.
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(1);
  const fit = fitStrengths(100, matches, true);
  const covered = fit.filter(({ value, margin }, at) => Math.abs(value - strengths[at]!) < margin);
  expect(covered.length).toBeGreaterThanOrEqual(90);

  const before = matches.length;
  expect(playOut([...strengths, 1], matches).length - before).toBeLessThan(before / 10);
});
