// Installs the project as its users would, outside the checkout, and uses what was installed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageManager } from '../package.json' with { type: 'json' };
import { ROOT, run, scratchFolder } from './support.ts';

const tool = (name: string): string => join(ROOT, 'node_modules/.bin', name);

const CONSUMER = `import { Battle, parseScenario, RoboCop, type BattleResult } from '@robotwar/core';
import { BestAgent, playGame, randomWorld } from '@robotwar/wumpus';
class Mine extends RoboCop {}
const types = { Mine };
const scenario = parseScenario('M by N: 4 4\\nsteps: 99\\nMine A random\\nMadbot B random', { types });
const result: BattleResult = new Battle(scenario, { seed: 1, types }).run();
const { isOver } = playGame({ world: randomWorld('course', 1), rules: 'course', agent: () => new BestAgent() }).game;
// @ts-expect-error The types are real, not any.
result.steps.length;
if (result.steps === 0 || !isOver) throw new Error('no game was played');
`;

function pack(folder: string): string {
  const destination = scratchFolder();
  run(
    'npx',
    ['--yes', packageManager, 'pack', '--pack-destination', destination],
    join(ROOT, folder),
  );
  return join(destination, readdirSync(destination)[0]!);
}

function projectWith(...packages: string[]): string {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run('npm', ['install', '--no-audit', '--no-fund', ...packages], project);
  return project;
}

async function checkWeb(program: string, project: string): Promise<void> {
  const server = spawn(program, ['web', '--port', '0'], { cwd: project, timeout: 60_000 });
  try {
    const said = await Promise.race([
      once(server.stdout, 'data'),
      once(server.stderr, 'data'),
      once(server, 'close'),
    ]);
    const [address] =
      /http:\/\/(localhost|127\.0\.0\.1):\d+\/?/.exec(String(said)) ?? assert.fail(String(said));
    const page = await (await fetch(address)).text();
    const [, script] = /<script[^>]* src="(\.[^"]+)"/.exec(page) ?? assert.fail(page);
    assert.match(
      (await fetch(new URL(script!, address))).headers.get('content-type')!,
      /javascript/,
    );
  } finally {
    server.kill();
  }
}

async function checkCommand(project: string): Promise<void> {
  const program = join(project, 'node_modules/.bin/robotwar');
  const robotwar = (words: string): string => run(program, words.split(' '), project);
  assert.match(robotwar('run example:demo --seed 1'), /Rank +Robot/);
  robotwar('new robot Mine');
  const { standings } = JSON.parse(robotwar('tournament Mine.ts RoboCop --rounds 5 --json'));
  assert.deepEqual(
    standings.map(({ games, faults }: Record<string, number>) => [games, faults]),
    [
      [10, 0],
      [10, 0],
    ],
  );
  robotwar('new agent Explorer --python');
  const { worlds, faults } = JSON.parse(
    robotwar('wumpus eval --agent Explorer.py --worlds 5 --json'),
  );
  assert.deepEqual({ worlds, faults }, { worlds: 5, faults: 0 });
  assert.match(robotwar('run example:upgrades --seed 1'), /GenericRobot/);
  robotwar('new robot class/ann/Mine --cpp');
  robotwar('new robot class/bob/Mine --generic');
  const marked = JSON.parse(
    robotwar('mark class --out marks --allow-programs --rounds 10 --seed 1 --json'),
  );
  assert.deepEqual(
    marked.students.map(({ status, faults }: Record<string, unknown>) => [status, faults]),
    [
      ['marked', 0],
      ['marked', 0],
    ],
  );
  robotwar('lesson override');
  assert.equal(JSON.parse(robotwar('lesson override override.ts --json')).passed, false);
  await checkWeb(program, project);
}

const libraries = ['packages/core', 'packages/wumpus'].map(pack);
const command = pack('apps/cli');
for (const tarball of [...libraries, command]) run(tool('publint'), ['run', tarball, '--strict']);
for (const tarball of libraries) run(tool('attw'), [tarball, '--profile', 'esm-only']);
console.log('ok publint and are-the-types-wrong');

const fromTarballs = projectWith(...libraries, command);
writeFileSync(join(fromTarballs, 'consumer.ts'), CONSUMER);
run(
  tool('tsc'),
  ['consumer.ts', '--strict', '--module', 'nodenext', '--target', 'es2022'],
  fromTarballs,
);
run(process.execPath, ['consumer.js'], fromTarballs);
console.log('ok the libraries, from tarballs');
await checkCommand(fromTarballs);
console.log('ok the command, from a tarball');

const commit = run('git', ['rev-parse', 'HEAD']).trim();
await checkCommand(projectWith(`git+${pathToFileURL(ROOT).href}#${commit}`));
console.log('ok the command, from the repository');
