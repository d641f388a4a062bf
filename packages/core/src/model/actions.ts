/** Each ability's method that the engine calls, and what it may ask for. In the order of a turn. */
export const ABILITY_TABLE = [
  { ability: 'SeeingRobot', hook: 'onLook', action: 'look', chassis: 'looks' },
  { ability: 'SteppingRobot', hook: 'onStep', action: 'stepOn', chassis: 'steps' },
  { ability: 'MovingRobot', hook: 'onMove', action: 'move', chassis: 'moves' },
  { ability: 'ShootingRobot', hook: 'onFire', action: 'fire', chassis: 'weapon' },
] as const;

export type Hook = (typeof ABILITY_TABLE)[number]['hook'];

export const HOOKS: readonly Hook[] = ABILITY_TABLE.map(({ hook }) => hook);

/** The actions that aim at a cell. */
export type AimedAction = (typeof ABILITY_TABLE)[number]['action'];

/** All that a robot can ask of the engine, as the sandbox and child processes carry it. */
export type RobotAction =
  | { readonly do: AimedAction; readonly dx: number; readonly dy: number }
  | { readonly do: 'say'; readonly text: string };

export const ACTIONS: readonly RobotAction['do'][] = [
  ...ABILITY_TABLE.map(({ action }) => action),
  'say',
];
