// All that a robot's own code needs. It pulls in no engine, so a sandbox can hold a copy.
export {
  MovingRobot,
  SeeingRobot,
  ShootingRobot,
  SteppingRobot,
  type Weapon,
} from './abilities.ts';
export { inherit } from './inherit.ts';
export { NEIGHBOURS, offsetsWithin, type Offset, type Point } from './offsets.ts';
export { Random } from './random.ts';
export { Robot, type RobotType, type RobotTypes, type Upgrade } from './robot.ts';
export { BlueThunder } from './robots/blue-thunder.ts';
export { Hunter } from './robots/hunter.ts';
export { Madbot } from './robots/madbot.ts';
export { RoboCop } from './robots/robo-cop.ts';
export { RoboTank } from './robots/robo-tank.ts';
export { Stalker } from './robots/stalker.ts';
export { Sweeper } from './robots/sweeper.ts';
export { TerminatorRoboCop } from './robots/terminator-robo-cop.ts';
export { Terminator } from './robots/terminator.ts';
export { UltimateRobot } from './robots/ultimate-robot.ts';
export type { SeenCell, View } from './view.ts';
