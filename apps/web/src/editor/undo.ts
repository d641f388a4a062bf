// One undo history for each work, whether an edit was typed or came from elsewhere, as from the field.
import { historyField, isolateHistory, redo, undo } from '@codemirror/commands';
import { Transaction, type EditorState, type TransactionSpec } from '@codemirror/state';
import type { EditorView, EditorViewConfig } from '@codemirror/view';
import { changeBetween } from '../documents/versions.ts';

/** By the id of the work. They outlive an editor, so a look at another screen loses nothing. */
const lastStates = new Map<string, EditorState>();

export function rememberHistory(id: string, state: EditorState): void {
  lastStates.set(id, state);
}

/** What an editor starts from. If the text has changed meanwhile, `outsideEdit` then catches up. */
export function resumeHistory(id: string | undefined, text: string): EditorViewConfig {
  const last = lastStates.get(id ?? '');
  const history = last ? historyField.init(() => last.field(historyField)) : [];
  return { doc: last?.doc ?? text, extensions: history };
}

/** Brings the editor to a text in one step of its own, never joined with typing or with another. */
export function outsideEdit(state: EditorState, text: string): TransactionSpec | undefined {
  const [shown, wanted] = [state.doc.toString(), state.toText(text).toString()];
  if (shown === wanted) return undefined;
  return {
    changes: changeBetween(shown, wanted),
    annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
  };
}

/** The editor's own keys work only while it has the focus, which a click on the field takes away. */
export function undoByKey(event: KeyboardEvent, view: EditorView): void {
  const key = event.key.toLowerCase();
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey && /^[yz]$/.test(key);
  if (!isChord || (event.target as Element).closest('dialog, input, [contenteditable]')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo(view);
  else undo(view);
}
