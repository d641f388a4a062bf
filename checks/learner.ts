// Checks what `new learner` writes: Gymnasium accepts the environment, the environment draws and
// plays as the engine does, and the saved agent plays as the learner did, near the optimum.
// ROBOTWAR_PYTHON names a Python with Gymnasium.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as wumpus from '../packages/wumpus/dist/index.js';
import { PROGRAM, robotwarJson, ROOT, run, scratchFolder } from './support.ts';

type Pair = [number, number];

interface PythonWorld extends wumpus.Size {
  wumpus: Pair;
  gold: Pair;
  pits: Pair[];
}

interface PythonGame {
  world: PythonWorld;
  start: number[];
  steps: [wumpus.Action, number[], number, boolean, boolean][];
}

interface Recordings {
  worlds: PythonWorld[];
  games: PythonGame[];
  learned: PythonGame[];
}

const PYTHON = process.env.ROBOTWAR_PYTHON ?? 'python3';
/** Somewhat more than the learner falls short by. */
const WIDEST_GAP = { course: 0.01, textbook: 20 };

function worldOf({ width, height, ...things }: PythonWorld): wumpus.World {
  const cell = ([x, y]: Pair): wumpus.Cell => ({ x, y });
  return {
    width,
    height,
    wumpus: cell(things.wumpus),
    gold: cell(things.gold),
    pits: things.pits.map(cell),
  };
}

function checkGames(rules: wumpus.RulesName, games: PythonGame[]): void {
  const env = new wumpus.WumpusEnv({ rules });
  const flags = ({ stench, breeze, glitter, bump, scream }: wumpus.Percept): number[] =>
    [stench, breeze, glitter, bump, scream].map(Number);
  for (const game of games) {
    const start = flags(env.reset({ world: worldOf(game.world) }));
    const steps = game.steps.map(([action]) => {
      const { percept, reward, terminated, truncated } = env.step(action);
      return [action, flags(percept), reward, terminated, truncated];
    });
    assert.deepEqual(game, { world: game.world, start, steps });
  }
}

/** How often each size, each thing's place and each meeting of two things occurs. */
function countFeatures(worlds: wumpus.World[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { width, height, wumpus: lair, gold, pits } of worlds) {
    const things = [['W', lair], ['G', gold], ...pits.map((pit) => ['P', pit] as const)] as const;
    const features = things.flatMap(([name, { x, y }], at) => [
      `${name} at ${x},${y}`,
      ...things
        .slice(0, at)
        .flatMap(([other, cell]) => (cell.x === x && cell.y === y ? other + name : [])),
    ]);
    for (const feature of [`${width} x ${height}`, ...features]) {
      counts.set(feature, (counts.get(feature) ?? 0) + 1);
    }
  }
  return counts;
}

function checkWorlds(rules: wumpus.RulesName, worlds: wumpus.World[]): void {
  const theirs = countFeatures(worlds);
  const ours = countFeatures(worlds.map((_, seed) => wumpus.randomWorld(rules, seed)));
  for (const feature of new Set([...ours.keys(), ...theirs.keys()])) {
    const [a, b] = [ours.get(feature) ?? 0, theirs.get(feature) ?? 0];
    assert(
      a * b > 0 && Math.abs(a - b) < 4.5 * Math.sqrt(a + b),
      `${feature}: ${b} times, not ${a}`,
    );
  }
}

function checkAgent(rules: wumpus.RulesName, learned: PythonGame[], folder: string): void {
  const caves = scratchFolder();
  learned.forEach(({ world }, index) =>
    writeFileSync(join(caves, `${index}.txt`), wumpus.formatWorld(worldOf(world), rules)),
  );
  const words = ['wumpus', 'eval', '--agent', 'MineAgent.ts', '--rules', rules, '--seed', 1];
  const { score } = robotwarJson<{ score: { mean: number } }>(
    [...words, caves, '--sandbox'],
    folder,
  );
  const rewards = learned.flatMap(({ steps }) => steps.map(([, , reward]) => reward));
  assert.equal(score.mean, rewards.reduce((sum, each) => sum + each) / learned.length);
}

function measureGap(rules: wumpus.RulesName, folder: string): number {
  const worlds = rules === 'course' ? ['--worlds', 'all'] : ['--worlds', 5000];
  const words = ['wumpus', 'eval', '--agent', 'MineAgent.ts', '--rules', rules, '--seed', 1];
  return robotwarJson<{ gap: { mean: number } }>([...words, ...worlds, '--review'], folder).gap
    .mean;
}

const folder = scratchFolder();
run(process.execPath, [PROGRAM, 'new', 'learner', 'Mine'], folder);
for (const rules of ['course', 'textbook', 'uci'] as const) {
  const began = performance.now();
  run(PYTHON, ['Mine.py', '--rules', rules], folder);
  const seconds = (performance.now() - began) / 1000;
  const printed = run(PYTHON, [join(ROOT, 'checks/learner.py'), rules], folder);
  const { worlds, games, learned } = JSON.parse(printed) as Recordings;
  checkWorlds(rules, worlds.map(worldOf));
  checkGames(rules, [...games, ...learned]);
  checkAgent(rules, learned, folder);
  const agreed = games.length + learned.length;
  console.log(`${rules}: trained in ${seconds.toFixed(0)} s, and ${agreed} games agree`);
  // Solving takes most of the time, and on 4 x 4 uci is nearly the textbook game.
  if (rules === 'uci') continue;
  const gap = measureGap(rules, folder);
  console.log(`${rules}: ${gap.toPrecision(3)} short of perfect play`);
  assert(gap <= WIDEST_GAP[rules], `the gap is wider than ${WIDEST_GAP[rules]}`);
}
