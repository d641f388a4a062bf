// Installs the project as its users would, outside the checkout, and uses what was installed.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { devDependencies, packageManager } from '../package.json' with { type: 'json' };
import { PACKAGES, ROOT, run, scratchFolder } from './support.ts';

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

const MARKER = `import { writeFileSync } from 'node:fs';
import { markClass, writeMarks } from '@robotwar/marking';
const report = await markClass('class', { game: 'robots', seed: 1, rounds: 4 });
writeFileSync('report.json', JSON.stringify(report));
writeMarks(report, 'marks');
`;

const STUDENT = `import { RoboCop } from '@robotwar/core';
export class Mine extends RoboCop {}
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

/** Compiles a file strictly against the installed types, and runs it. It must print nothing. */
function runSilently(project: string, code: string): void {
  writeFileSync(join(project, 'program.ts'), code);
  const options = '--strict --module nodenext --target es2022 --types node'.split(' ');
  run(tool('tsc'), ['program.ts', ...options], project);
  const { status, stdout, stderr } = spawnSync(process.execPath, ['program.js'], {
    cwd: project,
    encoding: 'utf8',
    timeout: 300_000,
  });
  assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: '', stderr: '' });
}

function assertTwoMarked({ students }: { students: Record<string, unknown>[] }): void {
  assert.deepEqual(
    students.map(({ status, faults }) => [status, faults]),
    [
      ['marked', 0],
      ['marked', 0],
    ],
  );
}

function checkMarking(project: string): void {
  for (const student of ['ann', 'bob']) {
    mkdirSync(join(project, 'class', student), { recursive: true });
    writeFileSync(join(project, 'class', student, 'Mine.ts'), STUDENT);
  }
  runSilently(project, MARKER);
  assertTwoMarked(JSON.parse(readFileSync(join(project, 'report.json'), 'utf8')));
  const page = readFileSync(join(project, 'marks/students/ann/index.html'), 'utf8');
  assert.match(page, /robotwarPlayer/);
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
  assertTwoMarked(
    JSON.parse(robotwar('mark class --out marks --allow-programs --rounds 10 --seed 1 --json')),
  );
  const contest = JSON.parse(
    robotwar('contest class --out league --allow-programs --seed 1 --json'),
  );
  assert.deepEqual([contest.standings.length, contest.leftOut], [2, []]);
  assert.ok(existsSync(join(project, 'league/public/index.html')));
  robotwar('run example:assignment --seed 1 --trace battle.trace');
  assert.equal(JSON.parse(robotwar('referee battle.trace --json')).legal, true);
  copyFileSync(join(ROOT, 'test/simulator/simulator.cpp'), join(project, 'simulator.cpp'));
  const { legal, unchecked } = JSON.parse(robotwar('referee simulator.cpp --json'));
  assert.deepEqual({ legal, unchecked }, { legal: true, unchecked: [] });
  robotwar('lesson override');
  assert.equal(JSON.parse(robotwar('lesson override override.ts --json')).passed, false);
  await checkWeb(program, project);
}

const libraries = PACKAGES.map((name) => pack(`packages/${name}`));
const command = pack('apps/cli');
for (const tarball of [...libraries, command]) run(tool('publint'), ['run', tarball, '--strict']);
for (const tarball of libraries) run(tool('attw'), [tarball, '--profile', 'esm-only']);
console.log('ok publint and are-the-types-wrong');

const withLibraries = projectWith(...libraries, `@types/node@${devDependencies['@types/node']}`);
runSilently(withLibraries, CONSUMER);
checkMarking(withLibraries);
console.log('ok the libraries, from tarballs');
await checkCommand(projectWith(command));
console.log('ok the command, from a tarball');

const commit = run('git', ['rev-parse', 'HEAD']).trim();
await checkCommand(projectWith(`git+${pathToFileURL(ROOT).href}#${commit}`));
console.log('ok the command, from the repository');
