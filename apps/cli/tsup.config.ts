import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { robotwar: 'src/robotwar.ts', worker: 'src/batch/worker.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  // What a command imports on demand becomes a chunk that other commands never load.
  splitting: true,
  loader: { '.txt': 'text' },
});
