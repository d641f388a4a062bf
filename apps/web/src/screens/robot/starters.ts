import { genericStarter, robotStarter } from '@robotwar/sandbox/starters';

const UPGRADE = `import { ShootingUpgrade } from '@robotwar/core';

// An upgrade of the 2025 edition extends the class of its area, and sets what it changes:
//   MovingUpgrade     hides, jumps, dodge
//   ShootingUpgrade   shells, range, accuracy, burst
//   SeeingUpgrade     reach, scouts, trackers
// As a type, it is a GenericRobot that starts with it. The Classes screen has the limits.
export class Mine extends ShootingUpgrade {
  // Idea: what is a fair price for hitting more often than 70 %?
  accuracy = 90;
  shells = 6;
}
`;

/** The code that a user can start from, by its title. */
export const STARTERS = {
  'Classic robot': robotStarter('Mine'),
  '2025 robot': genericStarter('Mine'),
  '2025 upgrade': UPGRADE,
} as const;

/** The starter of the same kind as some code, which need not load. */
export function starterLike(code: string): string {
  if (/\b(Generic|Equipped|Thinking)Robot\s*[,})]/.test(code)) return STARTERS['2025 robot'];
  return STARTERS[/\bextends \w+Upgrade\b/.test(code) ? '2025 upgrade' : 'Classic robot'];
}
