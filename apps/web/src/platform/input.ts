/** Under each line of the help, what its keys do. A key is a `KeyboardEvent.key`, or `Shift+` and an arrow. */
export type Keys = Readonly<Record<string, Readonly<Record<string, () => unknown>>>>;

/** Whether the control that has the focus needs this key itself. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range], [role=log]')) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.closest('dialog, input, select, textarea, [contenteditable]')) return true;
  return key === ' ' && target.matches('button');
}

export function runShortcut(event: KeyboardEvent, keys: Keys): void {
  // Many keyboards type [ and ] with Option, or with AltGr, which Windows reports as Ctrl and Alt.
  const isTypedWithAlt = event.altKey && /^[^\w\s]$/.test(event.key);
  const isChord = event.metaKey || ((event.ctrlKey || event.altKey) && !isTypedWithAlt);
  if (isChord || isForControl(event)) return;
  // Without Shift, the key for + gives =.
  const plain = event.key.length === 1 ? event.key.toLowerCase().replace('=', '+') : event.key;
  const key = event.shiftKey && plain.startsWith('Arrow') ? `Shift+${plain}` : plain;
  const action = Object.values(keys).find((each) => Object.hasOwn(each, key))?.[key];
  if (action === undefined) return;
  event.preventDefault();
  action();
}

export function keyCap(key: string): string {
  const caps = { ' ': 'Space', ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
  return key.replace(/Arrow\w+|^ $/, (name) => caps[name as ' ']).replace('Shift+', '⇧');
}

/** For a button whose second press would undo or repeat the first: a double click counts once. */
export function singleClick(action: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => detail < 2 && action();
}
