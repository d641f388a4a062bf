// The same results on each Node that is named on the command line as on this one.
import assert from 'node:assert/strict';
import { PROGRAM, run, scratchFolder } from './support.ts';

const COMMANDS = [
  'new robot José/Mine',
  'new agent José/Explorer',
  'run example:upgrades --seed 1',
  'duel José/Mine.ts Seeker --seed 1',
  'tournament José/Mine.ts Hunter --rounds 20 --seed 1 --json',
  'wumpus eval --rules uci --agent José/Explorer.ts --agent best --sandbox --worlds 100 --seed 1 --json',
  'mark José --out marks --rounds 10 --seed 1 --json',
];

function outputsOn(node: string): string[] {
  const folder = scratchFolder();
  return COMMANDS.map((command) => run(node, [PROGRAM, ...command.split(' ')], folder));
}

const others = process.argv.slice(2);
assert.notEqual(others.length, 0, 'name the node programs to check');
const expected = outputsOn(process.execPath);
for (const node of others) {
  assert.deepEqual(outputsOn(node), expected);
  console.log(`ok Node ${run(node, ['--version']).trim()}`);
}
