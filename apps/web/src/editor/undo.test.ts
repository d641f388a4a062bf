import { history, redo, undo } from '@codemirror/commands';
import { EditorState, type StateCommand } from '@codemirror/state';
import { expect, test } from 'vitest';
import { outsideEdit, rememberHistory, resumeHistory } from './undo.ts';

function editorOf(id: string, text: string) {
  const start = resumeHistory(id, text);
  let state = EditorState.create({ doc: start.doc, extensions: [history(), start.extensions!] });
  const editor = {
    show: (next: string) => void (state = state.update(outsideEdit(state, next) ?? {}).state),
    type(insert: string) {
      const changes = { from: state.doc.length, insert };
      state = state.update({ changes, userEvent: 'input.type' }).state;
    },
    run(command: StateCommand) {
      command({ state, dispatch: (transaction) => (state = transaction.state) });
      return state.doc.toString();
    },
    close: () => rememberHistory(id, state),
  };
  editor.show(text);
  return editor;
}

test('quick edits on the field and in the text are undone one by one', () => {
  const editor = editorOf('a', 'A 0');
  editor.type(' 1');
  editor.show('A 0 2');
  editor.show('A 0 3');
  editor.type('4');
  expect([undo, undo, undo, undo, redo, redo].map(editor.run)).toEqual([
    ...['A 0 3', 'A 0 2', 'A 0 1', 'A 0'],
    ...['A 0 1', 'A 0 2'],
  ]);
});

test("a work's history outlives its editor, takes in later changes, and is no other work's", () => {
  const first = editorOf('b', 'one');
  first.type(' two');
  first.close();
  expect([undo, undo].map(editorOf('b', 'one two three').run)).toEqual(['one two', 'one']);
  expect(editorOf('c', 'other').run(undo)).toBe('other');
});

test("Windows' line ends are no edit", () => {
  expect(outsideEdit(EditorState.create({ doc: 'a\r\nb' }), 'a\r\nb')).toBeUndefined();
});
