import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig, type Plugin } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));
const setupFiles = ['test/seed-properties.ts'];
const sweeps = '{packages/*,apps/*,test}/**/*.sweep.test.{ts,tsx}';
// Programs that the tests build stay out of the user's own cache.
const env = {
  ROBOTWAR_CACHE: fileURLToPath(new URL('node_modules/.cache/robotwar', import.meta.url)),
};
const exclude = [...configDefaults.exclude, sweeps];

/** As the build does. */
const textFiles: Plugin = {
  name: 'text-files',
  enforce: 'pre',
  load(path) {
    if (!path.endsWith('.txt')) return undefined;
    return `export default ${JSON.stringify(readFileSync(path, 'utf8'))};`;
  },
};

const onTheBuild = {
  globalSetup: 'apps/web/test/global-setup.ts',
  setupFiles,
  env,
  // Node loads the builds itself, which is quicker than having them transformed.
  server: { deps: { external: [/\/packages\/\w+\/dist\//] } },
  // Generous, since many tests start real programs: a slow machine must not fail them.
  testTimeout: 240_000,
  hookTimeout: 240_000,
};

export default defineConfig({
  test: {
    // The default leaves a core free, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [textFiles],
        // The packages are read as source, but for the sandbox, whose interpreter must be built.
        resolve: {
          alias: [
            {
              find: /^@robotwar\/(?!sandbox)(\w+)(?:\/internal(\/\w+))?$/,
              replacement: `${packages}/$1/src$2/index.ts`,
            },
          ],
        },
        test: {
          name: 'unit',
          include: [
            '{packages,apps}/*/src/**/*.test.{ts,tsx}',
            'packages/{core,wumpus}/test/**/*.test.ts',
          ],
          exclude,
          setupFiles,
          env,
          testTimeout: 120_000,
        },
      },
      {
        plugins: [textFiles],
        test: {
          name: 'integration',
          include: [
            '{packages/{sandbox,exercises,programs,marking},apps/*}/test/**/*.test.{ts,tsx}',
            'test/**/*.test.ts',
          ],
          exclude,
          ...onTheBuild,
        },
      },
      { plugins: [textFiles], test: { name: 'sweep', include: [sweeps], ...onTheBuild } },
    ],
  },
});
