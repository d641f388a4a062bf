import { describe, expect, it } from 'vitest';
import { cave, played } from '../../test/caves.ts';
import { allCourseWorlds, analyze, Game, knowledgeOf, replayGame, reviewGame } from '../index.ts';
import { advise } from './coach.ts';
import { shortfallOf } from './review.ts';

const WORLD = cave('. . . G', 'W . . .', '. . . .', '. . P .');

describe('a review', () => {
  it.each(['l', 'lr', 'g'])(
    'charges the whole chance of winning for %s until time is up',
    (keys) => {
      const game = played(WORLD, 'course', keys.repeat(1000 / keys.length));
      const { moves, totalCost, summary } = reviewGame(game)!;
      expect(moves[0]!.value).toBeGreaterThan(0.9);
      expect(totalCost).toBeCloseTo(moves[0]!.value, 10);
      expect(shortfallOf(game)).toBe(totalCost);
      expect(moves.at(-1)).toMatchObject({ grade: 'blunder', cost: totalCost });
      expect(summary).toMatch(/The choices cost 100\.0 %.*The time ran out/);
    },
  );

  it('does not call going round in circles best', () => {
    const { moves, summary } = reviewGame(played(WORLD, 'course', 'ggg'))!;
    expect(moves.map(({ grade }) => grade)).toEqual(['good', 'good', 'good']);
    expect(summary).toContain('3 moves led nowhere new');
  });

  it('does not call an unfinished game perfect', () => {
    const { summary } = reviewGame(played(WORLD, 'course', 'f'))!;
    expect(summary).toContain('was not finished');
    expect(summary).not.toContain('Every choice');
  });
});

describe('in the course game the coach', () => {
  it('keeps to the menu once the gold is out of reach, as the solver does', () => {
    // With the arrows wasted, the Wumpus and the pit can shut the gold into its corner.
    const cornered = allCourseWorlds().filter(
      ({ gold, wumpus, pits: [pit] }) =>
        gold.x + gold.y === 6 && wumpus.x + wumpus.y === 5 && pit!.x + pit!.y === 5,
    );
    const reasons = cornered.flatMap((world) => {
      const game = played(world, 'course', 'sss');
      const said = [];
      for (let advice; (advice = advise(game)); game.act(advice.action)) {
        expect(game.rules.actions).toContain(advice.action);
        expect(game.rules.actions).toContain(analyze(knowledgeOf(game))!.best);
        said.push(advice.why);
      }
      return said;
    });
    expect(reasons.join()).toContain('out of reach');
    expect(reasons.join()).not.toContain('climb');
  });

  it('helps a person who has taken more moves than an agent may', () => {
    const world = cave('. . . G', '. . . .', 'W . . .', '. . P P');
    const game = replayGame(world, 'course', Array(1200).fill('left'));
    expect(advise(game)).toEqual(advise(new Game(world)));
  });
});
