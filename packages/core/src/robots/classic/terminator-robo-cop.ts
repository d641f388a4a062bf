import { inherit } from '../../robot/inherit.ts';
import type { Upgrade } from '../../robot/robot.ts';
import { RoboCop } from './robo-cop.ts';
import { Terminator } from './terminator.ts';

/** Steps as a Terminator and shoots as a RoboCop. */
export class TerminatorRoboCop extends inherit(Terminator, RoboCop) {
  static readonly upgrade?: Upgrade = 'UltimateRobot';
}
