import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { expect, test } from 'vitest';
import { factsOf } from './facts.ts';
import { FAMILIES } from './hierarchy.ts';

const classes = FAMILIES.flatMap((family) => family.classes);
const named = (type: string) => classes.find(({ name }) => name === type)!;
const ABSTRACT = [
  'Robot',
  'SeeingRobot',
  'ThinkingRobot',
  'EquippedRobot',
  'RobotUpgrade',
  'MovingUpgrade',
];

test.each([...ABSTRACT, ...Object.keys(BUILT_IN_TYPES)])(
  '%s is shown with its own source',
  (type) => {
    expect(named(type).source.match(/(?<=^export (abstract )?class )\w+/gm)).toEqual([type]);
  },
);

test.each([
  [
    'MarksmanBot',
    {
      'Inherits from': 'ShootingUpgrade',
      Changes: 'shells from 10 to 5 and accuracy from 70 to 100',
      Comes: 'from the start only; no kill offers it',
    },
  ],
  ['RobotUpgrade', { 'Inherited by': 'MovingUpgrade, ShootingUpgrade and SeeingUpgrade' }],
  [
    'MovingUpgrade',
    {
      'Inherits from': 'RobotUpgrade',
      'Inherited by': 'HideBot, JumpBot and DodgeBot',
      'May change': 'hides (0 to 10), jumps (0 to 10), dodge (0 to 50)',
    },
  ],
])('the facts of %s', (type, facts) => {
  expect(Object.fromEntries(factsOf(named(type), classes))).toEqual(facts);
});
