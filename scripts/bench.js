// Runs the benchmarks named on the command line, or all of them, each in a process of its own.
import './set-up.js';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const all = readdirSync('bench')
  .map((file) => file.replace(/\.ts$/, ''))
  .filter((name) => !['support', 'rivals', 'rival-family'].includes(name));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}`);
  process.exit(2);
}
for (const name of names) {
  console.log(`\n${name}`);
  const words = ['node_modules/jiti/lib/jiti-cli.mjs', `bench/${name}.ts`];
  if (spawnSync(process.execPath, words, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
