// The time of one robot's turn in `odds`, beside the C reference's: one thread each, taking turns.
// Ours includes the compiler's warm-up. ROBOTWAR_BASELINE may name another build's robotwar.js.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, referenceCases, run, scratchFolder } from '../checks/support.ts';
import { parseScenario } from '../packages/core/dist/index.js';
import { median } from './support.ts';

const REPEATS = 5;
const REFERENCE_SECONDS = 1;
const BASELINE = process.env.ROBOTWAR_BASELINE;

interface Timing {
  readonly battles: number;
  readonly turns: number;
  readonly seconds: number;
}

const nanoseconds = ({ seconds, turns }: Timing): number => (1e9 * seconds) / turns;
const medianRatio = (ratios: number[]): number => Number(median(ratios).toFixed(2));

function play(program: string, scenario: string, battles: number, seed: number): number {
  const words = ['odds', scenario, '--battles', battles, '--jobs', 1, '--seed', seed, '--json'];
  return nanoseconds(JSON.parse(run(process.execPath, [program, ...words])) as Timing);
}

/** A copy of the scenario with two teams, and a wall on about one cell in twelve. */
function withWallsAndTeams(path: string): string {
  const text = readFileSync(path, 'utf8');
  const { width, height, robots } = parseScenario(text);
  const lines = robots.map(({ name }, robot) => `team Side${robot % 2}: ${name}`);
  for (let x = 1; x < width; x += 4) {
    for (let y = x % 3; y < height; y += 3) {
      if (!robots.some((robot) => robot.x === x && robot.y === y)) lines.push(`wall: ${x} ${y}`);
    }
  }
  const copy = join(scratchFolder(), 'walled.txt');
  writeFileSync(copy, `${text}\n${lines.join('\n')}`);
  return copy;
}

const rows = referenceCases().map(({ name, scenario, reference }) => {
  const playInC = (battles: number): Timing =>
    JSON.parse(run(reference, [scenario, battles])) as Timing;
  const sample = playInC(1000);
  const battles = Math.ceil((REFERENCE_SECONDS * sample.battles) / sample.seconds);
  const walled = withWallsAndTeams(scenario);
  const pairs = Array.from({ length: REPEATS }, (_, seed) => ({
    c: nanoseconds(playInC(battles)),
    other: BASELINE ? play(BASELINE, scenario, battles, seed) : NaN,
    ours: play(PROGRAM, scenario, battles, seed),
    walled: play(PROGRAM, walled, battles, seed),
  }));
  const ratios = pairs.map(({ c, ours }) => ours / c);
  const row = {
    'robotwar ns': Math.round(median(pairs.map(({ ours }) => ours))),
    'C ns': Math.round(median(pairs.map(({ c }) => c))),
    ratio: medianRatio(ratios),
    range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
    'with walls and teams': medianRatio(pairs.map((each) => each.walled / each.ours)),
    ...(BASELINE && {
      'of the baseline': medianRatio(pairs.map((each) => each.ours / each.other)),
    }),
  };
  return [name, row];
});
console.table(Object.fromEntries(rows));
