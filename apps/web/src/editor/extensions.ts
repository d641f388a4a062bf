import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, type Diagnostic as Mark } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Diagnostic } from '@robotwar/core';

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.keyword, color: 'var(--violet)' },
  { tag: [tags.typeName, tags.className], color: 'var(--info)' },
  { tag: [tags.number, tags.bool, tags.atom], color: 'var(--accent-text)' },
  { tag: tags.string, color: 'var(--good)' },
]);

const look = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8125rem' },
  '&.cm-focused': { outline: 'none' },
  '&.cm-focused .cm-activeLine': { background: 'var(--raised)' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '1.65' },
  '.cm-content': { padding: '0.6rem 0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 0.875rem' },
  '.cm-activeLine': { background: 'none' },
  '.cm-gutters': { background: 'var(--panel)', color: 'var(--muted)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { paddingLeft: '0.75rem' },
  '.cm-tooltip': { background: 'var(--raised)', border: '1px solid var(--line-strong)' },
  '.cm-explanation': {
    maxWidth: 'min(32rem, 80vw)',
    padding: '0.3rem 0.5rem',
    whiteSpace: 'pre-wrap',
  },
  '.cm-explanation strong': { color: 'var(--accent-text)' },
  '.cm-tooltip.cm-completionInfo': { padding: '0' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
});

export const typescript = javascript({ typescript: true });

export const forReading: Extension = [syntaxHighlighting(colours), look];

export const forWriting: Extension = [
  lineNumbers(),
  lintGutter(),
  history(),
  highlightActiveLine(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
];

/** A diagnostic as the editor underlines it. One without a column takes its whole line. */
export function markOf(text: Text, diagnostic: Diagnostic): Mark {
  const { severity, message, hint, line = 1, column, length } = diagnostic;
  const row = text.line(Math.max(1, Math.min(line, text.lines)));
  const from = Math.min(row.to, row.from + (column ?? 1) - 1);
  return {
    from,
    to: length === undefined ? row.to : Math.min(row.to, from + length),
    severity: severity === 'note' ? 'info' : severity,
    message: hint === undefined ? message : `${message}\n${hint}`,
  };
}
