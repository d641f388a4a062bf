// The rules of Robot War. The engine applies them, and so does whatever follows a battle's events.
import type { Equipment } from './equipment.ts';
import type { MissCause } from './events.ts';

export const DEFAULT_LIVES = 3;

/** A robot's figures in a battle. */
export interface RobotCounts {
  lives: number;
  kills: number;
  /** Kills since the last upgrade. */
  progress: number;
  upgrades: number;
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

/** A robot on the field, as the rules act on it. */
export interface Fighter extends RobotCounts {
  readonly isHidden: boolean;
  /** Whether it escapes a shot that is on target. */
  dodges(): boolean;
  /** Takes the upgrade that it has earned, if one is open to it. */
  upgrade(): void;
}

export interface EquippedFighter extends Fighter {
  readonly equipment: Equipment;
  /** True once no enemy has a life left. */
  readonly hasWon: boolean;
  /** Rolls the engine's dice for this robot, which its code cannot draw from. */
  roll(percent: number): boolean;
  selfDestruct(): void;
  dropTrackers(): void;
}

/** The steps that an edition of the assignment decides. A robot plays by those of its class. */
export abstract class Rules<Robot extends Fighter = Fighter> {
  /** Whether a turn is look, then move, then fire, each of which closes those before it. */
  abstract readonly isTurnOrdered: boolean;
  abstract readonly killsToUpgrade: number;

  /** Why a shot at a robot fails, if it does. */
  resolveShot(shooter: Robot, target: Fighter): MissCause | undefined {
    if (target.isHidden) return 'hidden';
    if (!this.isOnTarget(shooter)) return 'aim';
    return target.dodges() ? 'dodge' : undefined;
  }

  afterTurn(robot: Robot): void {
    if (robot.progress >= this.killsToUpgrade) robot.upgrade();
  }

  /** Resets what a robot loses with a life. */
  abstract reEnter(robot: Robot): void;

  protected abstract isOnTarget(shooter: Robot): boolean;
}

class ClassicRules extends Rules {
  readonly isTurnOrdered = true;
  readonly killsToUpgrade = 3;

  reEnter(): void {
    // It keeps its type, its progress and its aim.
  }

  protected isOnTarget(): boolean {
    return true;
  }
}

class Rules2025 extends Rules<EquippedFighter> {
  readonly isTurnOrdered = false;
  readonly killsToUpgrade = 1;

  /** The upgrade comes first, so new shells can save a robot. */
  override afterTurn(robot: EquippedFighter): void {
    super.afterTurn(robot);
    if (robot.equipment.powers.shells === 0 && !robot.hasWon) robot.selfDestruct();
  }

  reEnter(robot: EquippedFighter): void {
    robot.equipment.reset();
    robot.dropTrackers();
  }

  protected isOnTarget(shooter: EquippedFighter): boolean {
    const { burst, accuracy } = shooter.equipment.powers;
    for (let shot = 0; shot < burst; shot++) if (shooter.roll(accuracy)) return true;
    return false;
  }
}

export const CLASSIC_RULES: Rules = new ClassicRules();
export const RULES_2025: Rules = new Rules2025();
