import { describe, expect, it } from 'vitest';
import { Dummy, seeds } from '../../test/rig.ts';
import { Battle, HideBot, Hunter, playMelee, RoboCop, Sweeper } from '../index.ts';
import { playRange } from '../support/experiment.ts';
import { duelScenario } from './games.ts';
import { drawRound } from './melee-draw.ts';
import { meleeExperiment } from './melee.ts';

/** As strong as RoboCop, but on other dice. */
class Twin extends RoboCop {
  static upgrade = RoboCop.upgrade;
  skipped = this.random.float();
}
/** RoboCop without its upgrade, which a class does not inherit. */
class Plain extends RoboCop {}

describe('the draw', () => {
  it.each([
    [1, 3],
    [2, 5],
    [4, 6],
    [6, 6],
    [7, 3],
    [12, 8],
  ])('gives each of %i entrants every one of %i seats as often', (entrants, size) => {
    const games = drawRound(entrants, size, 1, 0);
    for (let entrant = 0; entrant < entrants; entrant++) {
      for (let seat = 0; seat < size; seat++) {
        const taken = games.filter(({ seats }) => seats[seat] === entrant);
        expect(taken).toHaveLength(games.length / entrants);
      }
    }
    for (const { seed, seats } of games) {
      expect(new Set(seats).size).toBe(Math.min(entrants, size));
      expect(games.filter((game) => game.seed === seed)).toHaveLength(size);
    }
  });

  it('lets every two entrants meet about as often', () => {
    const games = seeds(600).flatMap((round) => drawRound(7, 3, 1, round));
    for (let rival = 1; rival < 7; rival++) {
      const met = games.filter(({ seats }) => seats.includes(0) && seats.includes(rival));
      // Three entrants hold 3 of the 21 pairs.
      expect(met.length / games.length).toBeCloseTo(3 / 21, 1.5);
    }
  });
});

describe('the score', () => {
  it('counts no copy as a rival', () => {
    const { player, empty } = meleeExperiment(['RoboCop', 'Hunter'], { seed: 1, size: 3 });
    // Alone or with a copy, an entrant of two meets two rivals in a game of three.
    expect(playRange(player({}), { from: 0, to: 1 }, empty()).entrants).toMatchObject([
      { games: 6, rivals: 12 },
      { games: 6, rivals: 12 },
    ]);
  });

  it('stays unsure after a clean sweep', () => {
    const { standings } = playMelee({ Dummy, Sweeper }, { seed: 1, size: 2, rounds: 5, lives: 1 });
    expect(standings).toMatchObject([
      { name: 'Sweeper', games: 10, score: 1, high: expect.closeTo(1) },
      { name: 'Dummy', games: 10, score: 0, low: 0 },
    ]);
    expect(standings[0]!.low).toBeCloseTo(0.566, 3);
  });

  it('is half for a tie, and for an entrant that meets only itself', () => {
    const options = { seed: 1, size: 4, rounds: 2 };
    expect(playMelee({ A: Dummy, B: Dummy }, options).comparison!.score).toBe(0.5);
    expect(playMelee({ HideBot }, options).standings).toMatchObject([{ score: 0.5, games: 8 }]);
  });

  it('shows what an upgrade is worth, on the default arena', () => {
    const { comparison } = playMelee({ RoboCop, Plain }, { seed: 1, size: 6 });
    expect(comparison!.verdict).toBe('better');
  });

  it('has an interval that covers 50 % in about 19 seeds of 20, among equals', () => {
    const arena = { width: 4, height: 3, steps: 30, robots: [] };
    const covered = seeds(300).filter((seed) => {
      const { comparison } = playMelee({ Twin, RoboCop }, { seed, size: 4, rounds: 10, arena });
      return comparison!.low <= 0.5 && 0.5 <= comparison!.high;
    });
    // 95 % of 300 is 285, with a standard deviation of 3.8.
    expect(covered.length).toBeGreaterThanOrEqual(276);
    expect(covered.length).toBeLessThanOrEqual(294);
  });
});

describe('rounds', () => {
  const names = ['RoboCop', 'GenericRobot', 'Hunter'];
  const experiment = meleeExperiment(names, { seed: 2, size: 4 });
  const play = (from, to) => playRange(experiment.player({}), { from, to }, experiment.empty());

  it('add up the same however they are split', () => {
    const total = experiment.empty();
    for (const part of [play(0, 1), play(1, 4), play(4, 6)]) experiment.add(total, part);
    expect(total).toEqual(play(0, 6));
  });

  it('name a lost game that is lost again', () => {
    const { game, winner } = play(0, 2).firstLoss!;
    const scenario = duelScenario(game.seats.map((entrant) => names[entrant]!));
    const { robots } = new Battle(scenario, { seed: game.seed }).run();
    expect(winner).not.toBe(0);
    expect(game.seats[robots.findIndex(({ rank }) => rank === 1)]).toBe(winner);
  });
});

it('gives copies names that no entrant has', () => {
  const { robots } = duelScenario(['A', 'A', 'A #2', 'A #2', 'A']);
  expect(robots.map(({ name }) => name)).toEqual(['A', 'A #3', 'A #2', 'A #2 #2', 'A #4']);
});

it.each([1, 2.5, 51])('refuses a size of %d', (size) => {
  expect(() => playMelee({ Hunter }, { seed: 1, size })).toThrow('from 2 to 50');
});
