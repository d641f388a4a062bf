// How lives, kills and upgrades are counted, by the engine and by whatever follows its events.

export const DEFAULT_LIVES = 3;

/** In the first edition. In the 2025 edition every turn with a kill earns an upgrade. */
export const KILLS_TO_UPGRADE = 3;

/** A robot's figures in a battle. */
export interface RobotCounts {
  lives: number;
  kills: number;
  /** Kills since the last upgrade. */
  progress: number;
  upgrades: number;
  faults: number;
  /** 1 for the first robot to lose its last life, 2 for the next; 0 while alive. */
  eliminated: number;
}

export function scoreKill(killer: RobotCounts): void {
  killer.kills++;
  killer.progress++;
}

export function scoreUpgrade(robot: RobotCounts): void {
  robot.progress = 0;
  robot.upgrades++;
}

/** Takes a life, and tells whether the robot may re-enter. */
export function loseLife(robot: RobotCounts, eliminatedSoFar: number): boolean {
  if (--robot.lives > 0) return true;
  robot.eliminated = eliminatedSoFar + 1;
  return false;
}
