import { agentStarter, genericStarter, robotStarter } from '@robotwar/sandbox/starters';
import { builtInWork, type Work } from './work.ts';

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

export const ROBOT_STARTERS: readonly Work[] = [
  builtInWork('robot', 'Classic robot', robotStarter('Mine')),
  builtInWork('robot', '2025 robot', genericStarter('Mine')),
  builtInWork('robot', '2025 upgrade', UPGRADE),
];

export const AGENT_STARTERS = [builtInWork('agent', 'Agent', agentStarter('Mine'))];
