// Two workers against one, by the wall clock of the whole command.
import { PROGRAM, run, scratchFolder } from '../checks/support.ts';
import { measureNode, median } from './support.ts';

const REPEATS = 3;
const COMMANDS = [
  'odds example:war --battles 8000',
  'tournament Mine.ts Other.ts --rounds 1000',
  'tournament Mine.ts Other.ts',
  'wumpus eval --rules uci --worlds 4000',
];

const folder = scratchFolder();
for (const name of ['Mine', 'Other'])
  run(process.execPath, [PROGRAM, 'new', 'robot', name], folder);
const rows = COMMANDS.map((command) => {
  const secondsWith = (jobs: number): number =>
    measureNode([PROGRAM, ...command.split(' '), '--seed', 1, '--jobs', jobs], folder).seconds;
  const pairs = Array.from({ length: REPEATS }, () => [secondsWith(1), secondsWith(2)] as const);
  const row = {
    'one, s': median(pairs.map(([one]) => one)).toFixed(1),
    'two, s': median(pairs.map(([, two]) => two)).toFixed(1),
    'speed-up': median(pairs.map(([one, two]) => one / two)).toFixed(2),
  };
  return [command, row];
});
console.table(Object.fromEntries(rows));
