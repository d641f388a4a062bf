// The solver must reach the optima that an independent search found, and perfect play must win them.
import { robotwarJson } from './support.ts';

function expectClose(what: string, found: number, wanted: number, tolerance: number): void {
  const isClose = Math.abs(found - wanted) <= tolerance;
  console.log(`${what}: ${found}${isClose ? '' : `, but it should be ${wanted}`}`);
  if (!isClose) process.exitCode = 1;
}

const OPTIMA = [
  ['course', 2561 / 2730, 1e-12],
  ['textbook', 345.87, 0.005],
  ['uci', 345.67, 0.005],
] as const;

for (const [rules, optimum, tolerance] of OPTIMA) {
  const { value } = robotwarJson<{ value: number }>(['wumpus', 'solve', '--rules', rules]);
  expectClose(`optimum of ${rules}`, value, optimum, tolerance);
}
const { wins } = robotwarJson<{ wins: number }>(['wumpus', 'eval', '--worlds', 'all']);
expectClose('course worlds that best wins', wins, 2561, 0);
