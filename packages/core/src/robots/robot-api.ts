// All that a robot's own code needs. It pulls in no engine, so a sandbox can hold a copy.
export type { Message } from '../model/teams.ts';
export type { Weapon } from '../model/weapon.ts';
export {
  MovingRobot,
  SeeingRobot,
  ShootingRobot,
  SteppingRobot,
  ThinkingRobot,
} from '../robot/abilities.ts';
export { fireAtRandom, inRange, shotsOf } from '../robot/aim.ts';
export { inherit } from '../robot/inherit.ts';
export { movesTo, NEIGHBOURS, offsetsWithin, type Offset, type Point } from '../model/offsets.ts';
export { Random } from '../support/random.ts';
export * from '../robot/robot.ts';
export { BlueThunder } from './classic/blue-thunder.ts';
export { Champion } from './opponents/champion.ts';
export { Hunter } from './opponents/hunter.ts';
export { Lurker } from './opponents/lurker.ts';
export { Madbot } from './classic/madbot.ts';
export { RoboCop } from './classic/robo-cop.ts';
export { RoboTank } from './classic/robo-tank.ts';
export { Seeker } from './opponents/seeker.ts';
export { Spotter } from './opponents/spotter.ts';
export { Tactician } from './opponents/tactician.ts';
export { Stalker } from './opponents/stalker.ts';
export { Sweeper } from './opponents/sweeper.ts';
export { TerminatorRoboCop } from './classic/terminator-robo-cop.ts';
export { Terminator } from './classic/terminator.ts';
export { UltimateRobot } from './classic/ultimate-robot.ts';
export { EquippedRobot } from './generic/equipped-robot.ts';
export * from './generic/example-upgrades.ts';
export { GenericRobot } from './generic/generic-robot.ts';
export * from './generic/upgrades.ts';
export {
  MovingUpgrade,
  RobotUpgrade,
  SeeingUpgrade,
  ShootingUpgrade,
  type UpgradeType,
} from '../robot/upgrades.ts';
export type { KnownEnemy, SeenCell, View } from '../robot/view.ts';
export type { Drawing, Mark, MarkColour } from '../support/drawing.ts';
