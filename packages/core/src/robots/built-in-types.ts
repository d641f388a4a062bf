import {
  BlueThunder,
  Hunter,
  Madbot,
  RoboCop,
  RoboTank,
  Stalker,
  Sweeper,
  Terminator,
  TerminatorRoboCop,
  UltimateRobot,
  type RobotTypes,
} from './robot-api.ts';

/** The keys are the types' names: a minifier may rename the classes. */
export const BUILT_IN_TYPES: RobotTypes = Object.freeze({
  RoboCop,
  Terminator,
  TerminatorRoboCop,
  BlueThunder,
  Madbot,
  RoboTank,
  UltimateRobot,
  Hunter,
  Stalker,
  Sweeper,
});

/** The names that a scenario may use. A user's type hides a built-in one of the same name. */
export function typeNames(types: RobotTypes = {}): string[] {
  return [...new Set([...Object.keys(types), ...Object.keys(BUILT_IN_TYPES)])];
}
