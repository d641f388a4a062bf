// Help with typing code. Completion, documentation and signatures come from the language service.
import { autocompletion, closeBrackets, type CompletionSource } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import { wrap } from 'comlink';
import type { Explanation, LanguageService } from './language-service.ts';

/** The worker is large, so it is fetched only with an editor for code. Until it is there, answers wait. */
export const languageService = wrap<LanguageService>(
  new Worker(new URL('./typing-worker.ts', import.meta.url), { type: 'module' }),
);

/** TypeScript's kinds, where CodeMirror has an icon under another name. */
const ICONS: Readonly<Record<string, string>> = {
  getter: 'property',
  const: 'constant',
  let: 'variable',
  var: 'variable',
  parameter: 'variable',
  alias: 'class',
  string: 'text',
};

function element(tag: string, ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function card({ code, documentation, active: [from, to] = [0, 0] }: Explanation): HTMLElement {
  const argument = element('strong', code.slice(from, to));
  const shown = element('code', code.slice(0, from), argument, code.slice(to));
  const made = element('div', shown, element('p', documentation));
  return Object.assign(made, { className: 'cm-explanation' });
}

const tooltipAt = (pos: number, found: Explanation | undefined): Tooltip | null =>
  found ? { pos, above: true, create: () => ({ dom: card(found) }) } : null;

const complete: CompletionSource = async (context) => {
  const { pos, state, explicit } = context;
  const word = context.matchBefore(/[\w$#]*/)!;
  if (word.text === '' && !explicit && !context.matchBefore(/[.'"]/)) return null;
  if (/^\d/.test(word.text)) return null;
  const text = state.doc.toString();
  const found = await languageService.suggestions(text, pos);
  const options = found.map(({ name, kind, sortText }) => ({
    label: name,
    type: ICONS[kind] ?? kind,
    boost: -parseInt(sortText, 10) || 0,
    info: async () => card(await languageService.explainSuggestion(text, pos, name)),
  }));
  return { from: word.from, options, validFor: /^[\w$#]*$/ };
};

const completion = autocompletion({ override: [complete] });

const hover = hoverTooltip(async ({ state }, at) => {
  const found = await languageService.explain(state.doc.toString(), at);
  return found ? { ...tooltipAt(found.start, found)!, end: found.start + found.length } : null;
});

const setSignature = StateEffect.define<Tooltip | null>();

const signature = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, changes, selection, docChanged }) {
    const set = effects.find((effect) => effect.is(setSignature));
    if (set) return set.value;
    return selection && !docChanged ? null : shown && { ...shown, pos: changes.mapPos(shown.pos) };
  },
  provide: (field) => showTooltip.from(field),
});

/** It shows while arguments are typed, and goes when the cursor is moved. */
const askForSignature = EditorView.updateListener.of(async ({ view, state, transactions }) => {
  if (!transactions.some((each) => each.isUserEvent('input') || each.isUserEvent('delete'))) return;
  const { head } = state.selection.main;
  const found = await languageService.signature(state.doc.toString(), head);
  if (view.state.doc !== state.doc || view.state.selection.main.head !== head) return;
  view.dispatch({ effects: setSignature.of(tooltipAt(head, found)) });
});

const typing = [indentOnInput(), bracketMatching(), closeBrackets(), keymap.of([indentWithTab])];

export const assistance: Extension = [typing, completion, hover, signature, askForSignature];
