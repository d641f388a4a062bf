// The rules of Robot War. The engine applies them, and so does whatever follows a battle's events.

export const DEFAULT_LIVES = 3;

/** A robot's figures in a battle. */
export interface Score {
  lives: number;
  kills: number;
  /** Kills since the last upgrade. */
  progress: number;
  upgrades: number;
  /** 1 for the first robot to lose its last life, 2 for the next; 0 while alive. */
  eliminated: number;
}

export function scoreKill(killer: Score): void {
  killer.kills++;
  killer.progress++;
}

export function scoreUpgrade(robot: Score): void {
  robot.progress = 0;
  robot.upgrades++;
}

/** Takes a life, and tells whether the robot may re-enter. */
export function loseLife(robot: Score, eliminatedSoFar: number): boolean {
  if (--robot.lives > 0) return true;
  robot.eliminated = eliminatedSoFar + 1;
  return false;
}

/** A robot on the field, as the rules act on it. */
export interface Fighter extends Score {
  /** Becomes the next type, if it has one. */
  upgrade(): void;
}

/** The steps of a turn that an edition of the assignment decides. */
export class Rules {
  /** What a turn allows: a look, then a move, then shots, each of which closes those before it. */
  readonly turnOrder: string | undefined = 'look, then move, then fire';
  readonly killsToUpgrade: number = 3;

  /** What follows a turn. */
  afterTurn(robot: Fighter): void {
    if (robot.progress >= this.killsToUpgrade) robot.upgrade();
  }
}

/** Every shot hits, and a re-entry resets nothing. */
export const CLASSIC_RULES = new Rules();
