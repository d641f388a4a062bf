// Builds the game package in the current folder: its public entry, and one for each topic.
import { defineConfig } from 'tsup';
import { declarationsOf, entriesOf } from './tsup.entries.ts';

const entry = entriesOf((topic) => `${topic}/index`);

export default defineConfig({
  entry,
  format: 'esm',
  // A package's own `imports` are for its user's platform to resolve.
  external: [/^#/],
  dts: { entry: declarationsOf(entry) },
  clean: true,
});
