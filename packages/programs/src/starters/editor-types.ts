import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { copyFolder } from '../system/copy-folder.ts';

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2022',
    lib: ['ES2023', 'DOM'],
    module: 'ESNext',
    moduleResolution: 'Bundler',
    allowImportingTsExtensions: true,
    noEmit: true,
    strict: true,
    skipLibCheck: true,
  },
};

/**
 * Puts the libraries' types where every editor looks for them, whatever its settings, and returns
 * what it added. An installed package and an existing tsconfig.json are left alone.
 */
export function writeEditorTypes(folder: string): string[] {
  const added = new Set<string>();
  for (const library of ['core', 'wumpus']) {
    const target = join(folder, 'node_modules', '@robotwar', library);
    if (existsSync(join(target, 'package.json'))) continue;
    const types = fileURLToPath(new URL(`types/${library}`, import.meta.url));
    if (!existsSync(target)) added.add(join(folder, 'node_modules', '@robotwar'));
    copyFolder(types, target);
  }
  const tsconfig = join(folder, 'tsconfig.json');
  if (!existsSync(tsconfig)) {
    writeFileSync(tsconfig, `${JSON.stringify(TSCONFIG, null, 2)}\n`, { flag: 'wx' });
    added.add(tsconfig);
  }
  return [...added];
}
