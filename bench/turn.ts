// The time of one robot's turn in `odds`, beside the C reference's: one thread each, taking turns.
// Ours includes the compiler's warm-up.
import { referenceCases, robotwarJson, run } from '../checks/support.ts';
import { median } from './support.ts';

const REPEATS = 5;
const REFERENCE_SECONDS = 1;

interface Timing {
  readonly battles: number;
  readonly turns: number;
  readonly seconds: number;
}

const nanoseconds = ({ seconds, turns }: Timing): number => (1e9 * seconds) / turns;
const rows = referenceCases().map(({ name, scenario, reference }) => {
  const playInC = (battles: number): Timing =>
    JSON.parse(run(reference, [scenario, battles])) as Timing;
  const sample = playInC(1000);
  const battles = Math.ceil((REFERENCE_SECONDS * sample.battles) / sample.seconds);
  const pairs = Array.from({ length: REPEATS }, (_, seed) => ({
    c: nanoseconds(playInC(battles)),
    ours: nanoseconds(
      robotwarJson(['odds', scenario, '--battles', battles, '--jobs', 1, '--seed', seed]),
    ),
  }));
  const ratios = pairs.map(({ c, ours }) => ours / c);
  const row = {
    'robotwar ns': Math.round(median(pairs.map(({ ours }) => ours))),
    'C ns': Math.round(median(pairs.map(({ c }) => c))),
    ratio: Number(median(ratios).toFixed(2)),
    range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
  };
  return [name, row];
});
console.table(Object.fromEntries(rows));
