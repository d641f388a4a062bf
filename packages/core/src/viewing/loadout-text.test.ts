import { expect, test } from 'vitest';
import { describeCondition, shortType } from './loadout-text.ts';

const NONE = { shells: 10, hides: 0, jumps: 0, scouts: 0, trackers: 0 };

test.each([
  ['Mine+LongShotBot+TrackBot', 25, 'Mine+LongShotBot+TrackBot'],
  ['Mine+LongShotBot+TrackBot', 24, 'Mine+LongShot+Track'],
  ['Mine+LongShotBot+TrackBot', 14, 'Mine+Long+Trac'],
  ['MyBot+LongShotBot+TrackBot', 3, 'MyBot+Lo+Tr'],
  ['GenericRobot', 9, 'Generic'],
])('%s in %i characters is %s', (type, most, short) => {
  const loadout = { ...NONE, type, upgrades: ['LongShotBot', 'TrackBot'] };
  expect(shortType({ type, loadout }, most)).toBe(short);
});

test('a condition has the shells, the uses left, a hide and the trackers that can still report', () => {
  const loadout = { ...NONE, shells: 1, hides: 2, trackers: 1 };
  const robots = [
    { status: 'field', loadout, isHidden: true, tracking: [1, 2] },
    { name: 'Jet', status: 'queue', loadout, tracking: [] },
    { name: 'Kidd', status: 'out', loadout, tracking: [] },
    { status: 'field', loadout: NONE, tracking: [] },
    { status: 'field', tracking: [] },
  ];
  expect(robots.map((_, robot) => describeCondition(robots, robot))).toEqual([
    '1 shell, 2 hides, 1 tracker; hidden; tracks Jet',
    '',
    '',
    '10 shells',
    '',
  ]);
});
