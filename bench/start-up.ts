// What `run` on the assignment's scenario takes beyond starting Node.
import { PROGRAM, run } from '../checks/support.ts';
import { median } from './support.ts';

const REPEATS = 31;

function millisecondsOf(words: readonly string[]): number {
  const began = performance.now();
  run(process.execPath, words);
  return performance.now() - began;
}

const pairs = Array.from({ length: REPEATS }, () => ({
  node: millisecondsOf(['-e', '0']),
  ours: millisecondsOf([PROGRAM, 'run', 'examples/scenarios/assignment.txt']),
}));
console.table({
  'node -e 0': { ms: Math.round(median(pairs.map(({ node }) => node))) },
  'robotwar run': { ms: Math.round(median(pairs.map(({ ours }) => ours))) },
  difference: { ms: Math.round(median(pairs.map(({ node, ours }) => ours - node))) },
});
