// What `new` can write.
import { agentStarter, genericStarter, robotStarter } from '@robotwar/sandbox/starters';
import type { Notation, Starter } from '../languages/language.ts';
import { LANGUAGES } from '../languages/languages.ts';
import { writeEditorTypes } from './editor-types.ts';

const typeScript: Notation = {
  title: 'TypeScript',
  endings: ['.ts'],
  taken: /^((Moving|Seeing|Shooting)Robot|Weapon|Agent|Action|Percept|Math|Object)$/,
  starters: [
    { kind: 'robot', text: robotStarter, beside: writeEditorTypes },
    { kind: 'robot', generic: true, text: genericStarter, beside: writeEditorTypes },
    { kind: 'agent', text: agentStarter, beside: writeEditorTypes },
  ],
};

/** The first is the default. */
export const STARTER_LANGUAGES: readonly Notation[] = [typeScript, ...LANGUAGES].filter(
  ({ starters }) => starters.length > 0,
);

export const STARTERS: readonly (Starter & { readonly language: Notation })[] =
  STARTER_LANGUAGES.flatMap((language) => language.starters.map((each) => ({ ...each, language })));
