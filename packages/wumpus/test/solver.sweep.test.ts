// These solve the textbook game, which takes seconds. In one file, they share that work.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shortfallOf } from '../src/analysis/review.ts';
import {
  analyze,
  BestAgent,
  knowledgeOf,
  playGame,
  randomWorld,
  reviewGame,
  solve,
} from '../src/index.ts';
import { cave, played, wander } from './caves.ts';

describe('the solver', () => {
  it('finds the known optima', () => {
    expect(solve('course').value).toBeCloseTo(2561 / 2730, 12);
    expect(solve('textbook').value).toBeCloseTo(345.87, 2);
  });

  it('values a position as its best action, wherever a player has wandered', () => {
    const rules = fc.constantFrom('course' as const, 'textbook' as const);
    const property = fc.property(rules, fc.nat(), fc.nat(40), (name, seed, length) => {
      const game = wander(randomWorld(name, seed), name, seed, length);
      const { value, values, best } = analyze(knowledgeOf(game))!;
      expect(Math.max(...Object.values(values))).toBeCloseTo(value, 7);
      expect(values[best]).toBeCloseTo(value, 7);
    });
    fc.assert(property, { numRuns: 20 });
  });
});

describe('a review', () => {
  it('prices a wasted action at one point, and leaving the gold behind at nearly all', () => {
    const world = cave('. . . W', '. . . .', '. . . .', '. G . .');
    const { moves } = reviewGame(played(world, 'textbook', 'gfllfc'))!;
    expect(moves[0]).toMatchObject({ grade: 'good', cost: expect.closeTo(1, 7) });
    expect(moves.at(-1)).toMatchObject({ grade: 'blunder', cost: expect.closeTo(993, 7) });
  });

  it('finds best within a point of perfect play on textbook 4 x 4', () => {
    let gap = 0;
    for (let seed = 0; seed < 200; seed++) {
      const world = randomWorld('textbook', seed);
      gap += shortfallOf(
        playGame({ world, rules: 'textbook', agent: () => new BestAgent() }).game,
      )!;
    }
    expect(gap / 200).toBeLessThan(1);
  });
});
