// Examples of a student's own upgrades. A robot can start with one, but no kill offers them.
import { MovingUpgrade, SeeingUpgrade, ShootingUpgrade } from '../../robot/upgrades.ts';

/** Escapes three hits in ten. */
export class DodgeBot extends MovingUpgrade {
  readonly dodge: number = 30;
}

/** Never misses, but has half the shells. */
export class MarksmanBot extends ShootingUpgrade {
  readonly accuracy: number = 100;
  readonly shells: number = 5;
}

/** May centre its look three cells away, and scouts once. */
export class PeriscopeBot extends SeeingUpgrade {
  readonly reach: number = 3;
  readonly scouts: number = 1;
}
