import { describe, expect, it } from 'vitest';
import { cave, played } from '../../test/caves.ts';
import { advise } from '../analysis/coach.ts';
import {
  ACTIONS,
  allCourseWorlds,
  analyze,
  knowledgeOf,
  replayGame,
  reviewGame,
  type Game,
} from '../index.ts';
import { shortfallOf } from '../analysis/review.ts';

const WORLD = cave('. . . G', 'W . . .', '. . . .', '. . P .');

describe('the solver', () => {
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

  it('stops where the percepts leave the prior', () => {
    const world = cave('. . . G', 'WP . . .', '. . . .', '. . . .');
    const review = reviewGame(played(world, 'course', 'fllflfl'))!;
    expect(review.moves).toHaveLength(6);
    expect(review.summary).toContain('Moves from 7 on are not graded');
  });

  it('counts what an unfinished game leaves undone', () => {
    expect(shortfallOf(played(WORLD, 'course', 'f'))).toBeCloseTo(1, 10);
  });
});
