// What the sandbox costs, in CPU time on one core: a turn, the start of a battle, and a whole
// tournament; and its memory in large tournaments. The baseline is the same code run as trusted.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { PROGRAM, scratchFolder } from '../checks/support.ts';
import { computeOdds, type RobotTypes, type Scenario } from '../packages/core/dist/index.js';
import { compile, sandboxedRobots, trustedRobots } from '../packages/sandbox/dist/index.js';
import { robotStarter } from '../packages/sandbox/dist/starters.js';
import { measureNode } from './support.ts';

const TOURNAMENT_LIMIT_SECONDS = 10;

const MEMORY_LIMIT_MB = 600;

const IDLER = `import { Madbot } from '@robotwar/core';
  export class Mine extends Madbot { onFire() {} }`;

const TALKER = `import { Madbot } from '@robotwar/core';
  const SPEECH = 'x'.repeat(2e6);
  export class Mine extends Madbot { onFire() { this.say(SPEECH); } }`;

const WITH_TABLE = `import { RoboCop } from '@robotwar/core';
  const TABLE = new Uint8Array(24e6).fill(1);
  export class Mine extends RoboCop { onMove() { if (TABLE[this.step]) super.onMove(); } }`;

/** It never moves, so many of its duels last to the final step. */
const SNIPER = `import { inherit, offsetsWithin, SeeingRobot, ShootingRobot } from '@robotwar/core';
  const CELLS = offsetsWithin(8);
  export class Mine extends inherit(SeeingRobot, ShootingRobot) {
    static weapon = { shots: 3, range: 10 };
    anyCell() {
      const cell = this.random.pick(CELLS);
      return this.inField(cell.dx, cell.dy) ? cell : this.anyCell();
    }
    onLook() {
      const { dx, dy } = this.anyCell();
      this.look(dx, dy);
    }
    onFire() {
      for (let shot = 0; shot < 3; shot++) {
        const { dx, dy } = this.view.enemies[shot] ?? this.anyCell();
        this.fire(dx, dy);
      }
    }
  }`;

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

await compare('A turn that does nothing', IDLER, 200, 200);
await compare('A turn of the starter', robotStarter('Mine'), 200, 100);
await compare('A turn of a sniper that looks afar', SNIPER, 200, 100);
await compare('A turn that says 2 MB', TALKER, 200, 10);
await compare('The first turn of a battle, starter', robotStarter('Mine'), 1, 2000);

const folder = scratchFolder();
for (const [label, code] of Object.entries({ starters: robotStarter('Mine'), snipers: SNIPER })) {
  for (const file of ['One.ts', 'Two.ts']) writeFileSync(join(folder, file), code);
  const words = [PROGRAM, 'tournament', 'One.ts', 'Two.ts', '--seed', 1, '--jobs', 1];
  const inside = measureNode(words, folder).seconds;
  const outside = measureNode([...words, '--no-sandbox'], folder).seconds;
  console.log(
    `A default tournament of two ${label}, by the clock: ${inside.toFixed(2)} s sandboxed, ` +
      `${outside.toFixed(2)} s trusted`,
  );
  if (inside > TOURNAMENT_LIMIT_SECONDS) throw new Error('the tournament took too long');
}

writeFileSync(
  join(folder, 'short.txt'),
  'M by N: 14 10\nsteps: 5\nMadbot A random\nMadbot B random',
);
for (const [label, count, code] of [
  ['starters', 200, robotStarter('Mine')],
  ['robots with a 24 MB table', 10, WITH_TABLE],
] as const) {
  const entrants = join(folder, `class-${count}`);
  mkdirSync(entrants);
  for (let index = 0; index < count; index++) {
    writeFileSync(join(entrants, `Robot${index}.ts`), code.replace('Mine', `Robot${index}`));
  }
  const words = [
    PROGRAM,
    'tournament',
    entrants,
    '--arena',
    'short.txt',
    '--rounds',
    1,
    '--jobs',
    2,
  ];
  const inside = measureNode(words, folder).megabytes;
  const outside = measureNode([...words, '--no-sandbox'], folder).megabytes;
  console.log(
    `Peak memory of ${count} ${label} on two workers: ${inside.toFixed(0)} MB sandboxed, ` +
      `${outside.toFixed(0)} MB trusted`,
  );
  if (inside > MEMORY_LIMIT_MB) throw new Error('the tournament took too much memory');
}
