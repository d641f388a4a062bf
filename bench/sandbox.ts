// What the sandbox costs, in CPU time on one core: a turn, the start of a battle, and a whole
// tournament. The baseline is the same code run as trusted.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInThisContext } from 'node:vm';
import { computeOdds, type RobotTypes, type Scenario } from '../packages/core/dist/index.js';
import { compile, sandboxedRobots, trustedRobots } from '../packages/sandbox/dist/index.js';
import { robotStarter } from '../packages/sandbox/dist/starters.js';

const PROGRAM = fileURLToPath(new URL('../apps/cli/dist/robotwar.js', import.meta.url));
const TOURNAMENT_LIMIT_SECONDS = 10;

const heirOf = (type: string, body = ''): string =>
  `import { ${type} } from '@robotwar/core'; export class Mine extends ${type} { ${body} }`;

/** Two robots that start too far apart to meet. */
function apart(steps: number): Scenario {
  const robots = [50, 350].map((x) => ({ type: 'Mine', name: `At ${x}`, x, y: 20 }));
  return { width: 400, height: 40, steps, robots };
}

function microsecondsPerTurn(scenario: Scenario, types: RobotTypes, battles: number): number {
  computeOdds(scenario, { seed: 1, battles, types });
  const before = process.cpuUsage();
  const { turns, faults } = computeOdds(scenario, { seed: 2, battles, types });
  const { user, system } = process.cpuUsage(before);
  if (faults > 0) throw new Error('the robot faulted');
  return (user + system) / turns;
}

async function compare(label: string, content: string, steps: number, battles: number) {
  const scenario = apart(steps);
  const program = compile({ path: 'Mine.ts', content });
  const sandboxed = await sandboxedRobots(program);
  await sandboxed.prepare(scenario);
  const trusted = trustedRobots(program, {
    labels: ['Mine.ts'],
    evaluate: (code) => runInThisContext(code),
    importOther: () => undefined,
  });
  const [inside, outside] = [sandboxed, trusted].map(({ types }) =>
    microsecondsPerTurn(scenario, types, battles).toFixed(2),
  );
  console.log(`${label}: ${inside} µs sandboxed, ${outside} µs trusted`);
}

await compare('A turn that does nothing', heirOf('Madbot', 'onFire() {}'), 200, 200);
await compare('A turn of the starter', robotStarter('Mine'), 200, 100);
await compare('A turn of an heir of Hunter', heirOf('Hunter'), 200, 100);
await compare('The first turn of a battle, starter', robotStarter('Mine'), 1, 2000);

const folder = mkdtempSync(join(tmpdir(), 'robotwar-'));

function secondsOf(words: string): number {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [PROGRAM, ...words.split(' ')], {
    cwd: folder,
  });
  if (status !== 0) throw new Error(String(stderr));
  return (performance.now() - began) / 1000;
}

try {
  for (const name of ['One', 'Two']) secondsOf(`new robot ${name}`);
  const tournament = 'tournament One.ts Two.ts --seed 1 --jobs 1';
  const [inside, outside] = [secondsOf(tournament), secondsOf(`${tournament} --no-sandbox`)];
  console.log(
    `A default tournament of two starters, by the clock: ${inside.toFixed(2)} s sandboxed, ` +
      `${outside.toFixed(2)} s trusted`,
  );
  if (inside > TOURNAMENT_LIMIT_SECONDS) throw new Error('the tournament took too long');
} finally {
  rmSync(folder, { recursive: true });
}
