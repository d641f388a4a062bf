// Checks traces of a million lines, beside a program that only reads and splits the same lines.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureNode } from './support.ts';

const COMMAND = 'apps/cli/dist/robotwar.js';
const SPLIT = `let words = 0;
  for await (const line of readline.createInterface(fs.createReadStream(process.argv[1])))
    words += line.split(' ').length;`;

const CASES = [
  {
    types: ['RoboCop', 'Terminator', 'BlueThunder', 'Madbot'],
    robots: 40,
    side: 1000,
    steps: 8000,
  },
  {
    types: ['RoboCop', 'Terminator', 'BlueThunder', 'Madbot'],
    robots: 20_000,
    side: 4000,
    steps: 16,
  },
  { types: ['GenericRobot'], robots: 200, side: 2000, steps: 1700 },
];

const folder = mkdtempSync(join(tmpdir(), 'robotwar-bench-'));
const [scenario, trace] = [join(folder, 'input.txt'), join(folder, 'trace.txt')];
try {
  for (const { types, robots, side, steps } of CASES) {
    const lines = Array.from(
      { length: robots },
      (_, n) => `${types[n % types.length]} R${n} random random\n`,
    );
    writeFileSync(scenario, `M by N : ${side} ${side}\nsteps: ${steps}\n${lines.join('')}`);
    measureNode([COMMAND, 'run', scenario, '--seed', 1, '--json', '--trace', trace]);
    const count = readFileSync(trace, 'latin1').split('\n').length - 1;
    const referee = measureNode([COMMAND, 'referee', trace, '--scenario', scenario]);
    const split = measureNode(['--input-type=module', '-e', SPLIT, trace]);
    const shown = ({ seconds, megabytes }: typeof split): string =>
      `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
    console.log(
      `${robots} robots of ${types.length > 1 ? 2024 : 2025}, ${count} lines: ` +
        `referee ${shown(referee)}; only splitting ${shown(split)}`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
