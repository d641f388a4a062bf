import { expect, it } from 'vitest';
import { GenericRobot, Hunter, MovingUpgrade, playTournament } from '../index.ts';
import { describeComparison } from '../viewing/describe.ts';
import { chassisNoteOn } from './capabilities.ts';

class Greedy extends Hunter {
  static weapon = { shots: 100, range: 'anywhere' } as const;
}
class Ghost extends MovingUpgrade {
  dodge = 50;
}
class Mine extends GenericRobot {}

it.each([
  ['Hunter Hunter', null],
  ['Mine GenericRobot', null],
  [
    'Hunter RoboCop',
    'after upgrades RoboCop has the ability to step on enemies and a longer range (unlimited against 10)',
  ],
  ['GenericRobot HideBot', 'HideBot has more hides (3 against 0)'],
  ['Ghost DodgeBot', 'Ghost has a better dodge (50 % against 30 %)'],
  [
    'MarksmanBot Mine',
    'MarksmanBot has a better aim (100 % against 70 %); Mine has more shells (10 against 5)',
  ],
])('notes of %s: %s', (names, note) => {
  expect(chassisNoteOn(names.split(' '), { Ghost, Mine })).toBe(
    note && `The chassis are unequal: ${note}.`,
  );
});

it('compares the editions, with the reach that holds in play', () => {
  const names = ['Hunter', 'GenericRobot'];
  expect(chassisNoteOn(names, {})).toMatch(
    /Hunter has .*more shells \(unlimited against 10\).*further \(unlimited against 1\); after upgrades GenericRobot has .*more hides/,
  );
  expect(chassisNoteOn(names, {}, 1)).not.toContain('further');
});

it('stands beside the verdict', () => {
  const { comparison } = playTournament({ Greedy, Hunter }, { seed: 1, rounds: 2 });
  expect(describeComparison(comparison!)).toMatch(
    /%\)\. The chassis are unequal: Greedy has more shots a turn \(100 against 3\) and a longer range \(unlimited against 10\)\.$/,
  );
});
