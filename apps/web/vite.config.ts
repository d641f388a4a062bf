import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

/** Vite's own list of licences leaves out fonts, and what only the worker bundles. */
const UNLISTED = {
  'space-grotesk': 'node_modules/@fontsource-variable/space-grotesk',
  'jetbrains-mono': 'node_modules/@fontsource-variable/jetbrains-mono',
  quickjs: '../../packages/sandbox/node_modules/@jitl/quickjs-wasmfile-release-sync',
  typescript: 'node_modules/typescript',
  sucrase: '../../packages/sandbox/node_modules/sucrase',
};

const unlistedLicences: Plugin = {
  name: 'unlisted-licences',
  generateBundle() {
    for (const [name, folder] of Object.entries(UNLISTED)) {
      const source = readFileSync(`${folder}/LICENSE${name === 'typescript' ? '.txt' : ''}`);
      this.emitFile({ type: 'asset', fileName: `licenses/${name}.txt`, source });
    }
  },
};

/** As source, the engine splits file by file, so a script holds only what it needs. */
export const coreAsSource = {
  find: /^@robotwar\/core(?:\/internal(\/\w+))?$/,
  replacement: `${fileURLToPath(new URL('../../packages/core/src', import.meta.url))}$1/index.ts`,
};

/** The warning of a slow build goes by the clock, so it only says that the computer is busy. */
export const checks = { bundlerTimings: false };

export default defineConfig({
  // Relative addresses, so that the files work from any sub-path.
  base: './',
  plugins: [svelte(), unlistedLicences],
  worker: { format: 'es', rolldownOptions: { checks } },
  resolve: { alias: [coreAsSource] },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses/libraries.md' },
    // One file compresses better than twenty.
    rolldownOptions: {
      checks,
      output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
    },
  },
});
