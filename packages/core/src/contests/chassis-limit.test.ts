import { describe, expect, it } from 'vitest';
import { TypeSpecs } from '../engine/type-spec.ts';
import { GenericRobot, HideBot, Hunter, playMelee, playTournament, RoboCop } from '../index.ts';
import { ShootingUpgrade, Terminator } from '../index.ts';
import { whyTooStrong } from './chassis-limit.ts';
import { parseChassisLimit } from './parse-chassis-limit.ts';

class Arsenal extends ShootingUpgrade {
  shells = 20;
}
class Armed extends GenericRobot {
  static startsWith = [Arsenal];
}

const parse = (text: string | Uint8Array) => parseChassisLimit(text, 'limits.txt');
const reasonOf = (name: string, text: string) =>
  whyTooStrong(new TypeSpecs({ Arsenal, Armed }).named(name), parse(text));

it.each([
  ['Hunter', 'RoboCop'],
  ['RoboCop', 'RoboCop'],
  ['BlueThunder', 'RoboCop'],
  ['GenericRobot', 'GenericRobot'],
  ['GenericRobot', 'HideBot'],
  ['Armed', 'like: GenericRobot\nshells: 20'],
  ['GenericRobot', 'like: GenericRobot\nhides: 0\nreach: 0'],
  ['UltimateRobot', 'reach: 1'],
  ['Terminator', 'shots: 3\nmoves: no'],
])('%s is admitted by %j', (name, text) => {
  expect(reasonOf(name, text)).toBeUndefined();
});

it.each([
  ['Terminator', 'RoboCop', /^its.* the ability to step on enemies$/],
  ['RoboTank', 'RoboCop', /^its.* a longer range \(unlimited against 10\)$/],
  ['Madbot', 'RoboCop', /^after 1 upgrade .*range/],
  ['RoboCop', 'Hunter', /^after 1 upgrade .*to step/],
  ['RoboCop', 'Madbot', /^its.* to look/],
  ['GenericRobot', 'Hunter', /^after 1 upgrade .*more hides \(3 against 0\)/],
  ['Madbot', 'GenericRobot', /more shells \(unlimited against 10\) and a better aim/],
  ['HideBot', 'GenericRobot', /^its.* more hides \(3 against 0\)$/],
  ['Armed', 'like: GenericRobot\nshells: 19', /starts with Arsenal.*\(20 against 19\)$/],
  ['Arsenal', 'shells: 25', /^after 1 upgrade .*\(30 against 25\)$/],
  ['PeriscopeBot', 'reach: 2', /reaches further \(3 against 2\)$/],
  ['Hunter', 'like: RoboCop\nshots: 2', /more shots a turn \(3 against 2\)$/],
  ['LongShotBot', 'range: neighbours', /^its.*\(3 against neighbours\)$/],
])('%s is refused by %j', (name, text, reason) => {
  expect(reasonOf(name, text)).toMatch(reason);
});

describe('a file of limits', () => {
  const clean = 'like: RoboCop\nrange: neighbours\nsteps: no\ndodge: 30\nreach: 2\n';

  it.each([
    'robocop\r\nRange = Neighbors\r\nsteps false\r\ndodge: 30 %\r\nreach:2 # cells',
    '\ufeff// Week 3\n\nreach\t2.0\nreach: 2\n"dodge";"30%"\nSTEPS : No\nrange：neighbours\nlike,RoboCop,,',
  ])('may be typed as %j', (text) => {
    expect(parse(text)).toEqual(parse(clean));
  });

  it('sets the reach for play only where it has one', () => {
    const texts = [clean, 'RoboCop', 'Madbot', 'GenericRobot', 'GenericRobot\nreach: 0'];
    expect(texts.map((text) => parse(text).lookReach)).toEqual([2, undefined, undefined, 1, 0]);
  });

  it.each([
    ['# nothing', /:1: error: this file sets no limit/],
    ['reach: 2\nshotz: 2', /:2:1: error: there is no limit "shotz"[^]*did you mean shots/],
    ['like: RoboCob', /:1:7: error: there is no built-in type[^]*did you mean RoboCop/],
    ['shots:', /shots has no value/],
    [':', /this line sets nothing/],
    ['steps: 400', /:1:8: error: steps is yes or no, not "400"/],
    ['shells: 1,000', /not "1 000"/],
    ['dodge: 101\nrange: 0', /from 0 to 100[^]*:2:8: .*from 1 to/],
    ['shots: 2\nshots: 3', /:2:1: error: line 1 has already given/],
    ['\0\0\x01', /not a plain text file/],
  ])('is refused for %j', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it('is refused when it is too large', () => {
    expect(() => parse(new Uint8Array(100_001))).toThrow('too large');
  });
});

describe('the library', () => {
  const options = { seed: 1, rounds: 2 };

  it('plays on without those that are too strong, and says why', () => {
    const result = playTournament(
      { Terminator, Hunter, RoboCop },
      { ...options, chassis: RoboCop },
    );
    expect(result).toEqual({
      ...playTournament({ Hunter, RoboCop }, options),
      leftOut: [{ entrant: 'Terminator', reason: expect.stringContaining('than RoboCop allows') }],
    });
  });

  it('says why too few are left', () => {
    expect(() => playTournament({ Hunter, HideBot }, { ...options, chassis: HideBot })).toThrow(
      /two entrants or more\nHunter is left out: its chassis/,
    );
  });

  it("holds the first edition's looks to the limit in play", () => {
    const faultsAt = (chassis: string) =>
      playMelee({ Hunter }, { ...options, size: 3, chassis }).standings[0]!.faults;
    expect(faultsAt('reach: 9')).toBe(0);
    expect(faultsAt('reach: 2')).toBeGreaterThan(0);
    const scoreWith = (more: object) =>
      playTournament({ Hunter, RoboCop }, { seed: 1, ...more }).comparison!.verdict;
    expect([scoreWith({}), scoreWith({ chassis: 'reach: 1' })]).toEqual(['better', 'worse']);
  });
});
