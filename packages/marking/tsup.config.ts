import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'tsup';
import { flatLibrary } from '../../scripts/tsup.flat.ts';
import { copyFolder } from '../programs/src/system/copy-folder.ts';

/** A digest of all the code that can decide a mark, so that a cache notices another build. */
function buildName(): string {
  const hash = createHash('sha256').update(readFileSync('../../pnpm-lock.yaml'));
  const sources = readdirSync('..', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join('..', name, 'src'))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
    )
    .filter((path) => !/\.test\.|__pycache__/.test(path) && statSync(path).isFile());
  for (const path of sources.sort()) hash.update(path).update(readFileSync(path));
  return hash.digest('hex').slice(0, 16);
}

/** What a student could paste in place of writing a strategy. */
const builtInSources = [
  ...globSync('../core/src/robots/opponents/**/*.ts'),
  ...globSync('../wumpus/src/agents/{best/*,cautious-agent,planning-agent}.ts'),
]
  .filter((path) => !path.includes('.test.'))
  .sort()
  .map((path) => ({ name: basename(path), text: readFileSync(path, 'utf8') }));

export default defineConfig({
  ...flatLibrary({
    'mark-worker': 'src/class/mark-worker.ts',
    'contest-worker': 'src/contest/contest-worker.ts',
  }),
  define: { BUILT_IN_SOURCES: JSON.stringify(builtInSources) },
  env: { ROBOTWAR_BUILD: buildName() },
  // turbo.json has the web app built first.
  onSuccess: async () => copyFolder('../../apps/web/dist', 'dist', 'player.js'),
});
