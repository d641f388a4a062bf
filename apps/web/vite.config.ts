import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the files work from any sub-path.
  base: './',
  plugins: [svelte()],
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0, license: { fileName: 'licenses.md' } },
});
