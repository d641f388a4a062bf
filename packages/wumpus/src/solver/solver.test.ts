import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cave, played, wander } from '../../test/caves.ts';
import { advise } from '../analysis/coach.ts';
import {
  ACTIONS,
  allCourseWorlds,
  analyze,
  BestAgent,
  knowledgeOf,
  playGame,
  randomWorld,
  replayGame,
  reviewGame,
  solve,
  type Game,
} from '../index.ts';
import { shortfallOf } from '../analysis/review.ts';

const WORLD = cave('. . . G', 'W . . .', '. . . .', '. . P .');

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

  it('gives each action the share of worlds that are really won after it', () => {
    const percepts = (game: Game): string =>
      JSON.stringify([game.start, ...game.moves].map(({ percept }) => percept));
    const game = played(cave('. . . G', '. . . .', 'W . . .', '. P . .'), 'course', 'r');
    const alike = allCourseWorlds().filter(
      (world) => percepts(played(world, 'course', 'r')) === percepts(game),
    );
    const { values } = analyze(knowledgeOf(game))!;
    for (const action of ACTIONS) {
      const wins = alike.filter((world) => {
        const next = replayGame(world, 'course', ['right', action]);
        while (!next.isOver) next.act(advise(next)!.action);
        return next.outcome === 'won';
      });
      expect(values[action], action).toBeCloseTo(wins.length / alike.length, 10);
    }
    expect(values.forward).toBeCloseTo(0, 10);
  });

  it('declines a cave of another or an unknown size', () => {
    expect(analyze(knowledgeOf(played({ ...WORLD, width: 5 }, 'textbook', '')))).toBeUndefined();
    expect(analyze(knowledgeOf(played(WORLD, 'uci', '')))).toBeUndefined();
    expect(reviewGame(played({ ...WORLD, width: 5 }, 'textbook', 'f'))).toBeUndefined();
  });
});

describe('a review', () => {
  it('prices a needless guess, whether or not it went well', () => {
    const unlucky = reviewGame(played(WORLD, 'course', 'ff'))!;
    const lucky = reviewGame(played({ ...WORLD, wumpus: { x: 1, y: 1 } }, 'course', 'ff'))!;
    expect(unlucky.moves.map(({ grade }) => grade)).toEqual(['best', 'blunder']);
    expect(unlucky.totalCost).toBeCloseTo(0.5, 10);
    expect(lucky.totalCost).toBe(unlucky.totalCost);
  });

  it('prices a wasted action at one point, and leaving the gold behind at nearly all', () => {
    const world = cave('. . . W', '. . . .', '. . . .', '. G . .');
    const { moves } = reviewGame(played(world, 'textbook', 'gfllfc'))!;
    expect(moves[0]).toMatchObject({ grade: 'good', cost: expect.closeTo(1, 7) });
    expect(moves.at(-1)).toMatchObject({ grade: 'blunder', cost: expect.closeTo(993, 7) });
  });

  it('stops where the percepts leave the prior', () => {
    const world = cave('. . . G', 'WP . . .', '. . . .', '. . . .');
    const review = reviewGame(played(world, 'course', 'fllflfl'))!;
    expect(review.moves).toHaveLength(6);
    expect(review.summary).toContain('Moves from 7 on are not graded');
  });

  it('counts what an unfinished game leaves undone', () => {
    expect(shortfallOf(played(WORLD, 'course', 'f'))).toBeCloseTo(1, 10);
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
