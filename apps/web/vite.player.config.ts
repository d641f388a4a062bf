// The player for static pages: one classic script, styles included, which also runs from `file:`.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { checks, coreAsSource } from './vite.config.ts';

/** The script travels alone, so it carries its styles and its libraries' licences. */
const oneFile: Plugin = {
  name: 'one-file',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const take = (name: string): string => {
        const asset = bundle[name];
        if (asset?.type !== 'asset') this.error(`${name} was not built`);
        Reflect.deleteProperty(bundle, name);
        return String(asset.source);
      };
      const script = bundle['player.js'];
      if (script?.type !== 'chunk') this.error('player.js was not built');
      script.code = script.code.replace('PLAYER_STYLES', () => JSON.stringify(take('player.css')));
      script.code += `\n${take('licenses.md').replace(/^/gm, '// ')}\n`;
    },
  },
};

export default defineConfig({
  plugins: [svelte(), oneFile],
  resolve: { alias: [coreAsSource] },
  publicDir: false,
  build: {
    emptyOutDir: false,
    rolldownOptions: {
      checks,
      // Text in ASCII alone takes half the memory, in every student's page.
      output: { minify: { compress: true, mangle: true, codegen: { asciiOnly: true } } },
    },
    license: { fileName: 'licenses.md' },
    lib: {
      entry: 'src/player/main.ts',
      formats: ['iife'],
      name: 'robotwarPlayer',
      fileName: () => 'player.js',
      cssFileName: 'player',
    },
  },
});
