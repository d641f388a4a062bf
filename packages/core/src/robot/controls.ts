import type { RobotAction, UpgradeAction } from '../model/actions.ts';
import type { Loadout } from '../model/equipment.ts';
import type { Offset } from '../model/offsets.ts';
import type { Message } from '../model/teams.ts';
import type { Walls } from '../model/walls.ts';
import type { Range } from '../model/weapon.ts';
import type { Drawing } from '../support/drawing.ts';
import type { Random } from '../support/random.ts';
import type { KnownEnemy, View } from './view.ts';

/** What the engine lends to a robot for the length of its turn. */
export interface Controls {
  /** The one object that may use these controls. A robot under construction claims them. */
  robot: object | undefined;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly lives: number;
  readonly kills: number;
  readonly step: number;
  readonly width: number;
  readonly height: number;
  /** Undefined on a field without any. */
  readonly walls: Walls | undefined;
  readonly messages: readonly Message[];
  readonly random: Random;
  readonly view: View;
  readonly range: Range;
  /** What `shotsOf` gives. */
  readonly volley: number;
  readonly maySay: boolean;
  look(dx: number, dy: number): View;
  move(dx: number, dy: number): void;
  stepOn(dx: number, dy: number): void;
  fire(dx: number, dy: number): void;
  say(text: string): void;
  send(data: readonly number[]): void;
  draw(drawing: Drawing): void;
  use(action: UpgradeAction): void;
}

/** What it lends to a robot of the 2025 edition. */
export interface ThinkingControls extends Controls {
  /** What is left of each count. */
  readonly supplies: Omit<Loadout, 'type' | 'upgrades'>;
  readonly heldUpgrades: readonly string[];
  readonly knownEnemies: readonly KnownEnemy[];
  readonly freeNeighbours: readonly Offset[];
}

const isUpgradeAction = (action: RobotAction): action is UpgradeAction =>
  ['hide', 'jump', 'scout', 'track'].includes(action.do);

/** Carries out an action that came as data. A robot in this thread calls the controls itself. */
export function perform(action: RobotAction, target: Controls): void {
  if (action.do === 'say') target.say(action.text);
  else if (action.do === 'send') target.send(action.data);
  else if (isUpgradeAction(action)) target.use(action);
  else target[action.do](action.dx, action.dy);
}

function refuseOutOfTurn(): never {
  throw new Error('a robot can sense and act only in its own turn of a battle');
}

const NOBODY = {};
const BETWEEN_TURNS = new Proxy({} as Controls, {
  get: (_, key) => (key === 'robot' ? NOBODY : refuseOutOfTurn()),
});

/**
 * Robots store no reference to the battle: they reach the controls of whoever's turn it is. So no
 * robot can read another's position or act in its place. Between turns, any use throws.
 */
export let controls: Controls = BETWEEN_TURNS;

export function lendControls(lent: Controls): void {
  controls = lent;
}

/** For what is private to one robot. */
export function controlsOf(robot: object): Controls {
  return controls.robot === robot ? controls : refuseOutOfTurn();
}

/** For a robot of the 2025 edition, which is lent no other kind. */
export function thinkingControlsOf(robot: object): ThinkingControls {
  return controlsOf(robot) as ThinkingControls;
}

/** The controls of the robot whose turn it is, if it is anyone's. */
export function activeControls(): Controls | undefined {
  return controls === BETWEEN_TURNS ? undefined : controls;
}
