import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));
const setupFiles = ['test/seed-properties.ts'];
const slowTests = '{packages/*,apps/*,test}/**/*.slow.test.{ts,tsx}';

export default defineConfig({
  test: {
    // The default leaves a core free, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        // The game packages are read as source, so these tests need no build.
        resolve: {
          alias: [
            {
              find: /^@robotwar\/(core|wumpus)(?:\/internal(\/\w+))?$/,
              replacement: `${packages}/$1/src$2/index.ts`,
            },
          ],
        },
        test: {
          name: 'unit',
          include: [
            '{packages,apps}/*/src/**/*.test.{ts,tsx}',
            'packages/{core,wumpus}/test/**/*.test.ts',
            'test/**/*.test.ts',
          ],
          exclude: [...configDefaults.exclude, slowTests],
          setupFiles,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'integration',
          globalSetup: 'apps/web/test/global-setup.ts',
          include: ['{packages/sandbox,apps/*}/test/**/*.test.{ts,tsx}', slowTests],
          setupFiles,
          // Generous, since many tests start the real program: a slow machine must not fail them.
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
