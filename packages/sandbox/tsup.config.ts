import { defineConfig } from 'tsup';
import { embed } from './build/embed.ts';

export default defineConfig({
  entry: { index: 'src/index.ts', agents: 'src/agents.ts', starters: 'src/program/starters.ts' },
  format: 'esm',
  platform: 'browser',
  dts: true,
  clean: true,
  esbuildPlugins: [embed],
  // QuickJS's loader would look for its .wasm file beside itself; it is handed ours instead.
  define: { 'import.meta.url': '""' },
});
