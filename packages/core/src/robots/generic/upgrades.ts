// The assignment's seven upgrades, which a kill offers.
import { MovingUpgrade, SeeingUpgrade, ShootingUpgrade } from '../../robot/upgrades.ts';

/** Hides three times. A hidden robot cannot be hit. */
export class HideBot extends MovingUpgrade {
  readonly hides: number = 3;
}

/** Jumps to any cell, three times. */
export class JumpBot extends MovingUpgrade {
  readonly jumps: number = 3;
}

/** Fires up to three cells away. */
export class LongShotBot extends ShootingUpgrade {
  readonly range: number = 3;
}

/** Gets three shots at one cell from each shell. */
export class SemiAutoBot extends ShootingUpgrade {
  readonly burst: number = 3;
}

/** Has 30 shells in place of those left. */
export class ThirtyShotBot extends ShootingUpgrade {
  readonly shells: number = 30;
}

/** Sees the whole field, three times. */
export class ScoutBot extends SeeingUpgrade {
  readonly scouts: number = 3;
}

/** Has three trackers, each of which tells an enemy's cell from then on. */
export class TrackBot extends SeeingUpgrade {
  readonly trackers: number = 3;
}
