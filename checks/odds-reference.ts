// Compares `odds` with the independent C implementations. The two use different dice, so each mean
// may differ by sampling error and no more.
import type { Odds, Summary } from '../packages/core/dist/index.js';
import { referenceCases, robotwarJson, run } from './support.ts';

const TURNS_PER_SCENARIO = 40_000_000;
// Some 500 means are compared. By chance, one passes 4.5 standard errors for one seed in 300.
const MOST_STANDARD_ERRORS = 4.5;
const MEASURES = ['kills', 'lives', 'upgrades', 'wins'] as const;

function worstDifference(
  ours: Odds,
  theirs: Odds,
): { what: string; errors: number; means: number } {
  const pairs: [string, Summary, Summary][] = [['steps', ours.steps, theirs.steps]];
  theirs.robots.forEach((robot, index) => {
    const own = ours.robots[index]!;
    for (const key of MEASURES) pairs.push([`${own.name}'s ${key}`, own[key], robot[key]]);
  });
  const differences = pairs.map(([what, a, b]) => {
    const error = Math.sqrt(a.sd ** 2 / ours.battles + b.sd ** 2 / theirs.battles);
    return { what, errors: a.mean === b.mean ? 0 : Math.abs(a.mean - b.mean) / error };
  });
  const worst = differences.reduce((a, b) => (a.errors >= b.errors ? a : b));
  return { ...worst, means: pairs.length };
}

for (const { name, scenario, reference } of referenceCases()) {
  const sample = JSON.parse(run(reference, [scenario, 100])) as Odds;
  const battles = Math.ceil((TURNS_PER_SCENARIO * sample.battles) / sample.turns);
  const theirs = JSON.parse(run(reference, [scenario, battles, 1])) as Odds;
  const odds = (...more: (string | number)[]): Odds =>
    robotwarJson(['odds', scenario, '--seed', 1, ...more]);

  const { what, errors, means } = worstDifference(odds('--battles', battles), theirs);
  const agrees = errors <= MOST_STANDARD_ERRORS;
  // The comparison must be able to fail: with a fourth life it has to.
  const control = worstDifference(odds('--battles', 500, '--lives', 4), theirs);
  const isSensitive = control.errors > MOST_STANDARD_ERRORS;
  console.log(
    `${agrees && isSensitive ? 'ok' : 'FAILED'} ${name}: ${battles} battles, ${means} means, ` +
      `largest difference ${errors.toFixed(1)} standard errors (${what}); with 4 lives ${control.errors.toFixed(0)}`,
  );
  if (!agrees || !isSensitive) process.exitCode = 1;
}
