import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { LAYERS, layersOf } from './.dependency-cruiser.js';

// dependency-cruiser reads a component once it is compiled, and so misses its type-only imports.
const orderOfComponents = layersOf(LAYERS['apps/web']).flatMap((layer, index, layers) =>
  layer.map((folder) => {
    const barred = layers
      .slice(index)
      .flat()
      .filter((other) => other !== folder);
    const regex = `^(\\.\\./)+(${barred.join('|')})/`;
    const message = 'See the order of folders in .dependency-cruiser.js.';
    return {
      files: [`apps/web/src/${folder}/**/*.svelte`],
      rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
    };
  }),
);

export default defineConfig(
  { ignores: ['**/dist/', '**/.turbo/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  orderOfComponents,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      // Index reads in the engines' loops are in range by construction.
      '@typescript-eslint/no-non-null-assertion': 'off',
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['packages/*/src/**/*.ts', 'apps/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    // A seed must give the same game everywhere.
    files: ['packages/{core,wumpus}/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'Intl'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { property: 'localeCompare' },
        { property: 'toLocaleString' },
      ],
    },
  },
);
