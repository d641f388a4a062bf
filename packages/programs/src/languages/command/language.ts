import type { Language } from '../language.ts';

/** Any other language: a file that holds the command line which starts a program. */
export const command: Language = {
  title: 'a command line',
  endings: ['.command'],
  starters: [],
  speaksJson: true,
  toolchain: () => import('./toolchain.ts'),
};
