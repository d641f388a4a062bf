/** In the order of their numbers in Holder's simulator. */
export const ACTIONS = Object.freeze([
  'forward',
  'left',
  'right',
  'grab',
  'shoot',
  'climb',
] as const);

export type Action = (typeof ACTIONS)[number];

/** All that the player senses. A bump or a scream lasts for one action. */
export interface Percept {
  readonly stench: boolean;
  readonly breeze: boolean;
  readonly glitter: boolean;
  readonly bump: boolean;
  readonly scream: boolean;
}

export const SENSES = ['stench', 'breeze', 'glitter', 'bump', 'scream'] as const;

/** The course assignment's menu: keys 1 to 4. */
export const MENU_ACTIONS = ['forward', 'left', 'right', 'shoot'] as const;

export function isAction(value: unknown): value is Action {
  return ACTIONS.includes(value as Action);
}

/** The action for a menu key (1 to 4), an initial (`f l r g s c`) or a whole word. */
export function actionForKey(key: string): Action | undefined {
  if (/^[1-4]$/.test(key)) return MENU_ACTIONS[Number(key) - 1];
  const typed = key.toLowerCase();
  return ACTIONS.find((action) => action === typed || action[0] === typed);
}

/** The actions for one word, such as "left" or "ffr1"; undefined if any key in it is unknown. */
export function actionsForKeys(word: string): Action[] | undefined {
  const actions = (actionForKey(word) ? [word] : [...word]).map(actionForKey);
  return actions.every((action) => action !== undefined) ? actions : undefined;
}

/** The actions' initials, as `--actions` takes them. */
export function keysOf(actions: readonly Action[]): string {
  return actions.map((action) => action[0]).join('');
}
