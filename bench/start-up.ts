// What `run` on the assignment's scenario takes beyond starting Node.
import { PROGRAM, run } from '../checks/support.ts';
import { median, millisecondsOf } from './support.ts';

const REPEATS = 31;

const timeNode = (words: readonly string[]): number =>
  millisecondsOf(() => run(process.execPath, words));

const pairs = Array.from({ length: REPEATS }, () => ({
  node: timeNode(['-e', '0']),
  ours: timeNode([PROGRAM, 'run', 'examples/scenarios/assignment.txt']),
}));
console.table({
  'node -e 0': { ms: Math.round(median(pairs.map(({ node }) => node))) },
  'robotwar run': { ms: Math.round(median(pairs.map(({ ours }) => ours))) },
  difference: { ms: Math.round(median(pairs.map(({ node, ours }) => ours - node))) },
});
