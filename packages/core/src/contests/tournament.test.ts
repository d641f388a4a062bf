import { describe, expect, it } from 'vitest';
import { Dummy, seeds } from '../../test/rig.ts';
import { BUILT_IN_UPGRADES, CLASSIC_TYPES } from '../robots/built-in-types.ts';
import { playRange } from '../support/experiment.ts';
import { duelScenario } from './games.ts';
import { tournamentExperiment } from './tournament.ts';
import { Battle, Hunter, playTournament, Random, RoboCop, Sweeper } from '../index.ts';
import type { RobotType } from '../robot/robot.ts';
import { describeComparison } from '../viewing/describe.ts';
import { expectedScore, fitStrengths } from './ratings.ts';
import { addValue, emptyTally } from '../support/statistics.ts';

/** As strong as RoboCop, but on other dice, so that its games do not mirror RoboCop's. */
class Twin extends RoboCop {
  skipped = this.random.float();
}

describe('the verdict', () => {
  it.each([10, 50])(
    'calls equals unequal in at most about one seed of 20, at %i rounds',
    (rounds) => {
      const arena = { width: 5, height: 4, steps: 99, robots: [] };
      const wrong = seeds(400).filter(
        (seed) =>
          playTournament({ Twin, RoboCop }, { seed, rounds, arena }).comparison!.verdict !==
          'too-close',
      );
      // 5 % of 400 is 20, with a standard deviation of 4.4.
      expect(wrong.length).toBeLessThanOrEqual(28);
    },
  );

  it('gives an exact copy exactly half, as the seats are swapped on each seed', () => {
    const { comparison } = playTournament({ A: RoboCop, B: RoboCop }, { seed: 1 });
    expect(comparison).toMatchObject({ score: 0.5, verdict: 'too-close' });
  });

  it('says that neither played, if both fault in every turn', () => {
    class Broken extends RoboCop {
      override onLook(): void {
        throw new Error('broken');
      }
    }
    class Shaky extends Dummy {
      constructor() {
        super();
        if (this.step === 1) throw new Error('once');
      }
    }
    const against = (B: RobotType) =>
      playTournament({ A: Broken, B }, { seed: 1, rounds: 2 }).comparison!;
    expect(describeComparison(against(Broken))).toBe(
      'Neither A nor B played: both faulted in every turn.',
    );
    for (const other of [Dummy, Shaky]) expect(against(other).neitherPlayed).toBeUndefined();
  });

  it('speaks of the first entrant', () => {
    expect(playTournament({ RoboCop, Hunter }, { seed: 1 }).comparison).toMatchObject({
      name: 'RoboCop',
      verdict: 'worse',
    });
  });
});

describe('Elo', () => {
  it('stays finite for an unbeaten entrant', () => {
    const [best] = playTournament({ Dummy, Sweeper }, { seed: 1, lives: 2 }).standings;
    expect(best).toMatchObject({ name: 'Sweeper', games: 200, wins: 200, score: 1 });
    expect([best!.eloLow < best!.elo, best!.elo < best!.eloHigh, best!.eloHigh < 2500]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it.each([
    ['independent games', false],
    ['pairs whose two games always end alike', true],
  ])('intervals hold the true strength about 19 times in 20, for %s', (_, isLinked) => {
    const truth = [0.8, 0.1, -0.2, -0.7];
    const random = new Random(7);
    const covered = seeds(500).flatMap(() => {
      const { pairings } = tournamentExperiment(['A', 'B', 'C', 'D'], { seed: 1 }).empty();
      const matches = pairings.map(({ a, b }) => {
        const game = () => Number(random.float() < expectedScore(truth[a]! - truth[b]!));
        const scores = emptyTally();
        for (let pair = 0; pair < 60; pair++)
          addValue(scores, isLinked ? game() : (game() + game()) / 2);
        return { a, b, scores };
      });
      return fitStrengths(4, matches).filter(
        ({ value, margin }, entrant) => Math.abs(value - truth[entrant]!) <= margin,
      );
    });
    expect(covered.length / 2000).toBeGreaterThan(0.93);
    expect(covered.length / 2000).toBeLessThan(0.97);
  });
});

describe('duels', () => {
  const experiment = tournamentExperiment(['RoboCop', 'Terminator', 'Hunter'], { seed: 2 });
  const play = (from, to, { player, empty } = experiment) =>
    playRange(player({}), { from, to }, empty());

  it('add up the same however they are split', () => {
    const total = experiment.empty();
    for (const [from, to] of [
      [0, 1],
      [1, 17],
      [17, 60],
    ])
      experiment.add(total, play(from!, to!));
    expect(total).toEqual(play(0, 60));
  });

  it('let an entrant upgrade to another that is not in the game', () => {
    const Cadet = Object.assign(class extends RoboCop {}, { upgrade: 'Twin' });
    expect(playTournament({ Cadet, Twin, Hunter }, { seed: 1, rounds: 2 }).standings).toHaveLength(
      3,
    );
  });

  it('name a lost game that is lost again', () => {
    const { seed, seats } = play(0, 60).pairings[0]!.firstLoss!;
    const names = seats.map((entrant) => ['RoboCop', 'Terminator'][entrant]!);
    expect(new Battle(duelScenario(names), { seed }).run().winner).toBe('Terminator');
  });

  it('of the 2025 edition mostly end with one robot left too', () => {
    const names = ['GenericRobot', ...Object.keys(BUILT_IN_UPGRADES)];
    expect(play(0, 110, tournamentExperiment(names, { seed: 1 })).decided / 220).toBeGreaterThan(
      0.8,
    );
  });

  it('mostly end with one robot left, on the default arena', () => {
    expect(
      play(0, 450, tournamentExperiment(Object.keys(CLASSIC_TYPES), { seed: 1 })).decided / 900,
    ).toBeGreaterThan(0.85);
  });
});
