import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { meter } from './meter.ts';

function meteredQuickJs(): Uint8Array {
  const { resolve: find } = createRequire(resolve('package.json'));
  return meter(readFileSync(find('@jitl/quickjs-wasmfile-release-sync/wasm')));
}

async function guestScript(path: string): Promise<string> {
  const name = path.replace(/^whole-/, '');
  const { outputFiles } = await build({
    entryPoints: [`src/guest/${name}.ts`],
    bundle: true,
    define: { WHOLE_LIBRARY: String(name !== path) },
    format: 'iife',
    target: 'es2022',
    banner: { js: '"use strict";' },
    minifyWhitespace: true,
    minifySyntax: true,
    logOverride: { 'ignored-bare-import': 'silent' },
    write: false,
  });
  return outputFiles[0]!.text;
}

/** Provides the modules of src/embedded.d.ts, so that no app has a file to find at run time. */
export const embed: Plugin = {
  name: 'embed',
  setup(plugin) {
    plugin.onResolve({ filter: /^embedded:/ }, ({ path }) => ({
      path: path.slice('embedded:'.length),
      namespace: 'embedded',
    }));
    plugin.onLoad({ filter: /./, namespace: 'embedded' }, async ({ path }) =>
      path === 'quickjs'
        ? { contents: meteredQuickJs(), loader: 'binary' }
        : { contents: await guestScript(path), loader: 'text' },
    );
  },
};
