import type { Random } from './random.ts';
import type { View } from './view.ts';

/** What the engine lends to a robot for the length of its turn. */
export interface Controls {
  /** The one object that may use these controls. A robot under construction claims them. */
  robot: object | undefined;
  /** Differs from one battle to the next, for robots that keep state outside their object. */
  readonly battleId: number;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly lives: number;
  readonly kills: number;
  readonly step: number;
  readonly width: number;
  readonly height: number;
  readonly random: Random;
  readonly view: View;
  look(dx: number, dy: number): View;
  move(dx: number, dy: number): void;
  stepOn(dx: number, dy: number): void;
  fire(dx: number, dy: number): void;
  say(text: string): void;
}

/**
 * Robots store no reference to the battle. The controls are here only while a robot acts, so no
 * robot can read another's position or act out of turn.
 */
export const turn: { controls: Controls | undefined } = { controls: undefined };

export function controlsOf(robot: object): Controls {
  const { controls } = turn;
  if (controls === undefined || controls.robot !== robot) return refuseOutOfTurn();
  return controls;
}

function refuseOutOfTurn(): never {
  throw new Error('a robot can sense and act only in its own turn of a battle');
}
