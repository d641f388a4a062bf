import { defineConfig } from 'tsup';
import { embed } from './build/embed.ts';

export default defineConfig({
  entry: ['src/index.ts', 'src/agents.ts', 'src/starters.ts'],
  format: 'esm',
  platform: 'browser',
  dts: true,
  clean: true,
  esbuildPlugins: [embed],
  // QuickJS's loader would look for its .wasm file beside itself; it is handed ours instead.
  define: { 'import.meta.url': '""' },
});
