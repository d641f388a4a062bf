import { Hunter, playTournament, resultOf, RoboCop } from '@robotwar/core';
import { expect, test } from 'vitest';
import { measureDuels } from './duel-measurement.ts';
import { finish, pairedLead } from './measurement.ts';

const ROBOCOP = [{ name: 'RoboCop', type: RoboCop }];
const SETTINGS = { seed: 5, rounds: 20 };

test("against one opponent it plays a tournament's games, and keeps the worst whole", () => {
  const { score, outcomes, worst } = finish(
    measureDuels(ROBOCOP[0]!, [{ name: 'Hunter', type: Hunter }], SETTINGS),
  );
  const [, row] = playTournament({ RoboCop, Hunter }, SETTINGS).standings;
  expect({ score, ...outcomes }).toEqual({
    score: row!.score,
    won: row!.wins,
    drawn: row!.draws,
    lost: row!.losses,
  });
  const { header, events, seat, lives } = worst[0]!;
  expect(resultOf({ header, events: () => events }).robots[seat]).toMatchObject({
    name: 'RoboCop',
    lives: lives[0],
  });
  expect(lives[0]).toBeLessThan(lives[1]);
});

test("a robot that takes a built-in type's name changes no game", () => {
  const scoresAs = (name: string) =>
    finish(measureDuels({ name, type: Hunter }, ROBOCOP, SETTINGS)).scores;
  expect(scoresAs('RoboCop')).toEqual(scoresAs('Mine'));
  expect(scoresAs('TerminatorRoboCop')).toEqual(scoresAs('Mine'));
});

test('faults that differ only in their numbers are one group', () => {
  class Wild extends RoboCop {
    override onMove() {
      if (this.step === 2) throw new Error('two');
      this.move(this.step + 1, 0);
    }
  }
  const { faults, faultGroups } = finish(
    measureDuels({ name: 'Wild', type: Wild }, ROBOCOP, {
      ...SETTINGS,
      locate: () => 'a (1).ts:7',
    }),
  );
  expect(faultGroups).toMatchObject([
    { cause: expect.stringMatching(/^move\(2, 0\): /), place: 'a (1).ts:7', at: 1 },
    { cause: 'two', at: 2 },
  ]);
  expect(faultGroups[0]!.count + faultGroups[1]!.count).toBe(faults);
});

test('the games that a spent budget leaves count as lost', () => {
  let turns = 0;
  const isSpent = () => ++turns > 500;
  const { played, games, score, outcomes } = finish(
    measureDuels({ name: 'Hunter', type: Hunter }, ROBOCOP, { ...SETTINGS, isSpent }),
  );
  expect(played).toBeGreaterThan(0);
  expect(played).toBeLessThan(games);
  expect(score).toBe((outcomes.won! + outcomes.drawn! / 2) / games);
});

test('a duel that may stop does so once it is decided, with a wider interval', () => {
  const duel = (type: typeof Hunter | typeof RoboCop, more: object) =>
    finish(measureDuels({ name: 'Mine', type }, ROBOCOP, { ...SETTINGS, ...more }));
  const early = duel(Hunter, { rounds: 100, decidesFrom: 0 });
  const fixed = duel(Hunter, { rounds: early.scores.length });
  expect(early.games).toBeLessThan(200);
  expect(early).toMatchObject({
    scores: fixed.scores,
    played: fixed.games,
    against: fixed.against,
  });
  expect(early.low).toBeGreaterThan(0.5);
  expect(early.low).toBeLessThan(fixed.low);
  expect(duel(Hunter, { rounds: 100, decidesFrom: 60 }).games).toBe(120);
  expect(duel(RoboCop, { rounds: 50, decidesFrom: 0 }).games).toBe(100);
});

test('a small lead on every seed is a lead, and none is too close to tell', () => {
  expect(pairedLead([1, 11, 21.5], [0, 10, 20.4]).verdict).toBe('better');
  expect(pairedLead([1, 0], [1, 0]).verdict).toBe('too-close');
});
