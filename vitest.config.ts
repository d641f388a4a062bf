import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    // The default leaves a core free, which is half of a small machine.
    maxWorkers: '100%',
    setupFiles: ['test/seed-properties.ts'],
    // Generous, since many tests start the real program: a slow machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
