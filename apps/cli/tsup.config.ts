import { defineConfig } from 'tsup';
import { copyFolder } from '../../packages/programs/src/system/copy-folder.ts';

export default defineConfig({
  entry: {
    robotwar: 'src/robotwar.ts',
    // For tests, which run commands in their own process.
    main: 'src/commands/main.ts',
    'batch-worker': 'src/commands/batch-worker.ts',
    'mark-worker': '../../packages/marking/dist/mark-worker.js',
    'contest-worker': '../../packages/marking/dist/contest-worker.js',
    'review-worker': 'src/tui/cave/review-worker.ts',
    'child-supervisor': '../../packages/programs/dist/child-supervisor.js',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  // What a command imports on demand becomes a chunk that other commands never load.
  splitting: true,
  // The packages' chunks import one another only to keep their order, which bundling keeps anyway.
  esbuildOptions: (options) => void (options.logOverride = { 'ignored-bare-import': 'silent' }),
  async onSuccess() {
    copyFolder('../../packages/programs/dist/kits', 'dist/kits');
    copyFolder('src/wumpus/learner/templates', 'dist/learner');
    // For `new`, which gives them to the user's editor.
    copyFolder('../../packages/core/dist', 'dist/types/core', '.d.ts');
    copyFolder('../../packages/wumpus/dist', 'dist/types/wumpus', '.d.ts');
    copyFolder('../web/dist', 'dist/web');
    copyFolder('../../packages/marking/dist', 'dist', 'player.js');
  },
});
