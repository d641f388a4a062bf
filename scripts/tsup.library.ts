// Builds the game package in the current folder: its public entry, and one for each topic.
import { existsSync, readdirSync } from 'node:fs';
import { defineConfig } from 'tsup';

const topics = readdirSync('src')
  .map((topic) => [`${topic}/index`, `src/${topic}/index.ts`] as const)
  .filter(([, entry]) => existsSync(entry));

export default defineConfig({
  entry: { index: 'src/index.ts', ...Object.fromEntries(topics) },
  format: 'esm',
  // A package's own `imports` are for its user's platform to resolve.
  external: [/^#/],
  dts: true,
  clean: true,
});
