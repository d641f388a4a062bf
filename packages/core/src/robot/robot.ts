import type { UpgradeType } from './upgrades.ts';
import { controls, controlsOf } from './controls.ts';
import { ancestryOf, type AnyClass } from './ancestry.ts';
import type { Message } from '../model/teams.ts';
import type { Drawing } from '../support/drawing.ts';
import type { Random } from '../support/random.ts';

/** A class that can fight: any concrete subclass of `Robot`. */
export type RobotType = new () => Robot;

/** Robot types by the names that scenarios use, such as `{ Sniper }`. */
export type RobotTypes = Readonly<Record<string, RobotType>>;

/** The same, where an upgrade stands for a `GenericRobot` that starts with it. */
export type StarterTypes = Readonly<Record<string, RobotType | UpgradeType>>;

/** The type that a robot becomes at three kills: the class, or its name. */
export type Upgrade = RobotType | string;

/**
 * What every robot is and knows. It acts through the abilities that it inherits: `SeeingRobot`,
 * `MovingRobot`, `SteppingRobot`, `ShootingRobot` and `ThinkingRobot`. The engine makes one object
 * at the robot's first turn, which lasts through re-entries until it becomes another type.
 */
export abstract class Robot {
  /** Not inherited: a type that names no upgrade of its own keeps its code. */
  declare static readonly upgrade?: Upgrade;

  /** Makes `instanceof` follow every parent, not only the first. */
  static [Symbol.hasInstance](value: unknown): boolean {
    if (!Object.prototype.isPrototypeOf.call(Robot.prototype, value as object)) return false;
    if (Object.prototype.isPrototypeOf.call(this.prototype, value as object)) return true;
    return ancestryOf((value as object).constructor as AnyClass).includes(this);
  }

  constructor() {
    controls.robot ??= this;
  }

  get name(): string {
    return controlsOf(this).name;
  }

  /** The robot's column, from 0 at the left. Others learn it only by looking. */
  protected get x(): number {
    return controlsOf(this).x;
  }

  /** The robot's row, from 0 at the top. Others learn it only by looking. */
  protected get y(): number {
    return controlsOf(this).y;
  }

  get lives(): number {
    return controlsOf(this).lives;
  }

  get kills(): number {
    return controlsOf(this).kills;
  }

  /** The current step, from 1. */
  get step(): number {
    return controls.step;
  }

  /** The field's width. */
  get width(): number {
    return controls.width;
  }

  /** The field's height. */
  get height(): number {
    return controls.height;
  }

  /** The robot's own dice, which keep a battle repeatable. */
  get random(): Random {
    return controls.random;
  }

  /** Whether the cell `dx`, `dy` from the robot is in the field, and is not a wall. */
  protected inField(dx: number, dy: number): boolean {
    const x = controls.x + dx;
    const y = controls.y + dy;
    const isInside = x >= 0 && x < controls.width && y >= 0 && y < controls.height;
    return isInside && !controls.walls?.has(x, y);
  }

  /** Whether the cell `dx`, `dy` from the robot is a wall. */
  protected isWall(dx: number, dy: number): boolean {
    return controls.walls?.has(controls.x + dx, controls.y + dy) ?? false;
  }

  /** Whether the robot can see and shoot the cell `dx`, `dy` from it, with no wall in the way. */
  protected hasLineTo(dx: number, dy: number): boolean {
    const { x, y, walls } = controls;
    return Number.isInteger(dx) && Number.isInteger(dy) && !walls?.blocksLine(x, y, dx, dy);
  }

  /** Gives its teammates up to 16 numbers by radio. Up to four times a turn. */
  send(data: readonly number[]): void {
    controls.send(data);
  }

  /** What its teammates have sent since its last turn, oldest first. */
  get messages(): readonly Message[] {
    return controlsOf(this).messages;
  }

  /** A class that has a field of this name keeps it. */
  set messages(value: readonly unknown[]) {
    const field = { value, writable: true, enumerable: true, configurable: true };
    Object.defineProperty(this, 'messages', field);
  }

  /** Puts a line of debug text in the log and the viewers. */
  say(text: string): void {
    controls.say(text);
  }
}

/**
 * Marks cells of the field, for the viewers to show while the robot is selected. They stay until
 * its next turn that draws. Give a function, and it costs nothing where nobody watches:
 *
 *     draw(this, () => [{ x: this.x + 1, y: this.y, colour: 'red', text: 0.25 }]);
 */
export function draw(robot: Robot, drawing: Drawing): void {
  controlsOf(robot).draw(drawing);
}
