// Scores the built-in agents on the 10,000 public worlds of the UC Irvine tournament.
import { join } from 'node:path';
import { robotwarJson, run, scratchFolder, SHARED } from './support.ts';

interface Result {
  worlds: number;
  agents: { agent: string; deaths: number; faults: number; score: { mean: number; se: number } }[];
}

/** Just below what `best` scores, to catch a change that weakens it. Never tune on these worlds. */
const LEAST_SCORE = 282;

const folder = scratchFolder();
run('tar', ['-xzf', join(SHARED, 'wumpus/uci-worlds.tar.gz'), '-C', folder]);
const agentOptions = ['--agent', 'best', '--agent', 'cautious'];
const { worlds, agents } = robotwarJson<Result>(['wumpus', 'eval', folder, ...agentOptions]);
for (const { agent, score, deaths } of agents) {
  const mean = `${score.mean.toFixed(2)} (standard error ${score.se.toFixed(2)})`;
  console.log(`${agent}: ${mean} and ${deaths} deaths in ${worlds} worlds`);
}

const [best, cautious] = agents;
const failures = [
  worlds !== 10_000 && 'some worlds were not played',
  best!.score.mean < LEAST_SCORE && `best fell below ${LEAST_SCORE}`,
  cautious!.deaths > 0 && 'cautious died',
  agents.some(({ faults }) => faults > 0) && 'an agent faulted',
].filter(Boolean);
if (failures.length > 0) {
  console.error(failures.join('\n'));
  process.exitCode = 1;
}
