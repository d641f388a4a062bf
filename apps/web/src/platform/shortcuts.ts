export interface Shortcut {
  /** What each key does, by its `KeyboardEvent.key`, with `Shift+` before a shifted arrow. */
  readonly keys: Readonly<Record<string, () => unknown>>;
  /** Its line in the help; a second spelling of a key needs none. */
  readonly does?: string;
}

/** Whether the control that has the focus needs this key itself. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range], [role=log]')) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.closest('dialog, input, select, textarea, [contenteditable]')) return true;
  return key === ' ' && target.matches('button');
}

export function runShortcut(event: KeyboardEvent, shortcuts: readonly Shortcut[]): void {
  // Many keyboards type [ and ] with Option, or with AltGr, which Windows reports as Ctrl and Alt.
  const isTypedWithAlt = event.altKey && /^[^\w\s]$/.test(event.key);
  const isChord = event.metaKey || ((event.ctrlKey || event.altKey) && !isTypedWithAlt);
  if (isChord || isForControl(event)) return;
  const plain = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const key = event.shiftKey && plain.startsWith('Arrow') ? `Shift+${plain}` : plain;
  const action = shortcuts.find(({ keys }) => Object.hasOwn(keys, key))?.keys[key];
  if (action === undefined) return;
  event.preventDefault();
  action();
}

const CAPS: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

export function keyCap(key: string): string {
  return key.replace(/Arrow\w+|^ $/, (name) => CAPS[name]!).replace('Shift+', '⇧');
}
