/** Each ability's method that the engine calls, and what it may ask for. In the order of a turn. */
export const ABILITY_TABLE = [
  { ability: 'SeeingRobot', hook: 'onLook', action: 'look', chassis: 'looks' },
  { ability: 'SteppingRobot', hook: 'onStep', action: 'stepOn', chassis: 'steps' },
  { ability: 'MovingRobot', hook: 'onMove', action: 'move', chassis: 'moves' },
  { ability: 'ShootingRobot', hook: 'onFire', action: 'fire', chassis: 'weapon' },
] as const;

/** A `ThinkingRobot`'s `onThink` is its whole turn, and calls the others if it likes. */
export type Hook = (typeof ABILITY_TABLE)[number]['hook'] | 'onThink';

export const HOOKS: readonly Hook[] = [...ABILITY_TABLE.map(({ hook }) => hook), 'onThink'];

/** What an ability allows. */
export type AbilityAction = (typeof ABILITY_TABLE)[number]['action'];

/** What an upgrade of the 2025 edition allows, a few times. */
export type UpgradeAction =
  | { readonly do: 'hide' | 'scout' }
  | { readonly do: 'jump' | 'track'; readonly dx: number; readonly dy: number };

/** All that a robot can ask of the engine, as the sandbox and child processes carry it. */
export type RobotAction =
  | { readonly do: AbilityAction; readonly dx: number; readonly dy: number }
  | { readonly do: 'say'; readonly text: string }
  | { readonly do: 'send'; readonly data: readonly number[] }
  | UpgradeAction;

export const ACTIONS: readonly RobotAction['do'][] = [
  ...ABILITY_TABLE.map(({ action }) => action),
  'say',
  'hide',
  'jump',
  'scout',
  'track',
  'send',
];
