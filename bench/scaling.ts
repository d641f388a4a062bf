// Whether time and memory grow faster than the work, at ten times the area, robots and steps.
// The work is the number of turns. Robots have lives to spare, so that battles last.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, robotwarJson, scratchFolder } from '../checks/support.ts';
import { measureNode } from './support.ts';

const TYPES = ['RoboCop', 'Terminator', 'BlueThunder', 'Madbot', 'RoboTank'];
const ODDS_BATTLES = 100;
const BASE = { side: 600, robots: 50, steps: 3000, types: TYPES };
const CASES = {
  base: BASE,
  'area x 10': { ...BASE, side: 1897 },
  'robots x 10': { ...BASE, robots: 500 },
  'steps x 10': { ...BASE, steps: 30_000 },
  // Re-entry draws cells until one is empty, and here hardly any is.
  'full field': {
    side: 100,
    robots: 10_000,
    steps: 300,
    types: ['Madbot', ...Array<string>(9_999).fill('Rock')],
  },
  'long queue': { side: 100, robots: 10_000, steps: 3000, types: TYPES },
};

const folder = scratchFolder();
writeFileSync(
  join(folder, 'Rock.js'),
  "import { Robot } from '@robotwar/core';\nexport class Rock extends Robot {}",
);
const rows = Object.entries(CASES).map(([name, { side, robots, steps, types }]) => {
  const lines = Array.from({ length: robots }, (_, n) => `${types[n % types.length]} R${n} random`);
  writeFileSync(
    join(folder, 'a.txt'),
    [`M by N: ${side} ${side}`, `steps: ${steps}`, ...lines].join('\n'),
  );
  const battle = [
    'a.txt',
    '--seed',
    1,
    '--lives',
    1000,
    ...(types.includes('Rock') ? ['--robot', 'Rock.js'] : []),
  ];
  const odds = ['odds', ...battle, '--battles', ODDS_BATTLES, '--jobs', 1];
  const turns = robotwarJson<{ turns: number }>(odds, folder).turns / ODDS_BATTLES;
  const cost = (words: readonly (string | number)[]): string => {
    const { seconds, megabytes } = measureNode([PROGRAM, ...words], folder);
    return `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
  };
  const row = {
    'turns a battle': Math.round(turns),
    run: cost(['run', ...battle]),
    [`odds of ${ODDS_BATTLES}`]: cost(odds),
    'write replay': cost(['run', ...battle, '--show', 'result', '--replay', 'a.jsonl']),
    'read replay': cost(['run', 'a.jsonl', '--show', 'result']),
  };
  return [name, row];
});
console.table(Object.fromEntries(rows));
