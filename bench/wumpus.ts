// How long `best` takes over a move, beside `cautious`; and the solver's time and memory, beside a
// Node that does nothing. The first games of each row run cold, as a user's do.
import { PROGRAM } from '../checks/support.ts';
import {
  AgentRun,
  BestAgent,
  CautiousAgent,
  randomWorld,
  type AgentFactory,
  type RulesName,
  type World,
} from '../packages/wumpus/dist/index.js';
import { measureNode } from './support.ts';

const square = (side: number) => ({ width: side, height: side });

/** Random caves end after a few cells. With fewer pits, the explored part grows large. */
function sparse(side: number, seed: number): World {
  const world = randomWorld('textbook', seed, square(side));
  return { ...world, pits: world.pits.filter((_, index) => (index + seed) % 3 === 0) };
}

const CAVES: [name: string, rules: RulesName, games: number, world: (seed: number) => World][] = [
  ['course', 'course', 500, (seed) => randomWorld('course', seed)],
  ['textbook 4 x 4', 'textbook', 1000, (seed) => randomWorld('textbook', seed)],
  ['uci', 'uci', 1000, (seed) => randomWorld('uci', seed)],
  ['textbook 20 x 20', 'textbook', 200, (seed) => randomWorld('textbook', seed, square(20))],
  ['textbook 20 x 20, few pits', 'textbook', 20, (seed) => sparse(20, seed)],
  ['course 32 x 32, few pits', 'course', 4, (seed) => sparse(32, seed)],
  ['uci 32 x 32, few pits', 'uci', 20, (seed) => sparse(32, seed)],
];

function moveTimes(rules: RulesName, worlds: readonly World[], agent: AgentFactory): number[] {
  const times: number[] = [];
  for (const world of worlds) {
    const run = new AgentRun({ world, rules, agent });
    while (!run.isOver) {
      const began = performance.now();
      run.step();
      times.push(performance.now() - began);
    }
    if (run.fault) throw run.fault.cause;
  }
  return times.sort((a, b) => a - b);
}

const round = (value: number): number => Number(value.toPrecision(3));
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

const moves = CAVES.map(([name, rules, games, makeWorld]) => {
  const worlds = Array.from({ length: games }, (_, seed) => makeWorld(seed));
  const best = moveTimes(rules, worlds, () => new BestAgent());
  const cautious = moveTimes(rules, worlds, () => new CautiousAgent());
  const row = {
    moves: best.length,
    'mean ms': round(mean(best)),
    '99.9 %': round(best[Math.floor(0.999 * best.length)]!),
    slowest: round(best.at(-1)!),
    'cautious, mean': round(mean(cautious)),
  };
  return [name, row] as const;
});
console.table(Object.fromEntries(moves));

const commands = [
  ['node -e 0', ['-e', 0]],
  ...['course', 'textbook', 'uci'].map(
    (rules) => [`solve ${rules}`, [PROGRAM, 'wumpus', 'solve', '--rules', rules]] as const,
  ),
] as const;
const solves = commands.map(([name, words]) => {
  const { seconds, megabytes } = measureNode(words);
  return [name, { seconds: round(seconds), 'peak MB': Math.round(megabytes) }] as const;
});
console.table(Object.fromEntries(solves));
