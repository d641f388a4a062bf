import { inputError } from '@robotwar/core/internal/support';
import type { Language } from '../language.ts';

/** Any other language: a file that holds the command line which starts a program. */
export const command: Language = {
  title: 'a command line',
  endings: ['.command'],
  starters: [],
  speaksJson: true,
  toolchain: async () => ({
    prepare({ path }, text) {
      const lines = text.split('\n').filter((line) => !/^\s*(#|$)/.test(line));
      if (lines.length === 1) return { command: lines[0]!.trim() };
      throw inputError(path, 'a .command file holds one command line', 'such as: node mine.js');
    },
  }),
};
