import { cpSync, readdirSync } from 'node:fs';
import { defineConfig } from 'tsup';

/** Copies a folder's files of one kind, with those of its subfolders, into the build. */
function copy(from: string, to: string, ending: string): void {
  for (const name of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith(ending)) cpSync(`${from}/${name}`, `dist/${to}/${name}`);
  }
}

export default defineConfig({
  entry: {
    robotwar: 'src/robotwar.ts',
    // For tests, which run commands in their own process.
    main: 'src/commands/main.ts',
    'batch-worker': 'src/commands/batch-worker.ts',
    'mark-worker': 'src/marking/mark-worker.ts',
    'review-worker': 'src/tui/cave/review-worker.ts',
    'child-supervisor': 'src/loading/child/child-supervisor.ts',
    'child-reaper': 'src/loading/child/child-reaper.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  // What a command imports on demand becomes a chunk that other commands never load.
  splitting: true,
  // The packages' chunks import one another only to keep their order, which bundling keeps anyway.
  esbuildOptions: (options) => void (options.logOverride = { 'ignored-bare-import': 'silent' }),
  loader: { '.txt': 'text' },
  async onSuccess() {
    copy('src/loading/child/python', 'python', '.py');
    copy('src/loading/child/java', 'java', '.java');
    cpSync('src/loading/child/cpp', 'dist/cpp', { recursive: true });
    cpSync('src/wumpus/learner/templates', 'dist/learner', { recursive: true });
    // For `new`, which gives them to the user's editor.
    copy('../../packages/core/dist', 'types/core', '.d.ts');
    copy('../../packages/wumpus/dist', 'types/wumpus', '.d.ts');
    cpSync('../web/dist', 'dist/web', { recursive: true });
  },
});
