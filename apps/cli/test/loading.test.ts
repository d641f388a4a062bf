import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Battle, parseScenario } from '@robotwar/core';
import { loadRobots } from '@robotwar/programs/internal/loading';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { robotwarJson } from './program.ts';

const DUEL = 'M by N: 20 20\nsteps: 2\nMine A 1 1\nMadbot B 18 18\n';
const IMPORT = "import { Madbot, ShootingRobot } from '@robotwar/core';\n";
const mine = (code = '') =>
  `${IMPORT}export class Mine extends Madbot {\n  onFire() { ${code} }\n}`;

type Files = Parameters<typeof folderWith>[0];

function run(files: Files, words: string[] = [], file = Object.keys(files!)[0]!) {
  const cwd = folderWith({ ...files, 'duel.txt': DUEL });
  return runCommand(['run', 'duel.txt', '--seed', '1', '--robot', file, ...words], { cwd });
}

/** Loads the first file in this process, and returns what its robot says and does wrong. */
async function logOf(files: Files, flags: string[] = []) {
  const path = join(folderWith(files), Object.keys(files!)[0]!);
  const { types, locate } = await loadRobots([path], { sandbox: flags.length > 0 });
  const battle = new Battle(parseScenario(DUEL, { types }), { seed: 1, types, locate });
  return JSON.stringify([...battle.events()]);
}

describe.each([
  ['trusted', []],
  ['sandboxed', ['--sandbox']],
])('a %s file', (_, flags) => {
  test('imports the files beside it, and a fault in one names that file', async () => {
    const { stdout, stderr } = await run(
      {
        'my bots/Mine.ts': `import { aim } from './lib/aim.js';\n${mine('aim();')}`,
        'my bots/lib/aim.ts': `import { WHY } from '../why';\nexport function aim(): never {\n  throw new Error(WHY);\n}`,
        'my bots/why.js': `// require('./nothing')\nexports.WHY = 'no aim';`,
      },
      flags,
    );
    expect(stdout, stderr).toContain('no aim (aim.ts:3)');
  });

  const clean = `${mine('this.say("grüß"); throw new Error("oops");')}\n`;
  test.each([
    ['with a byte-order mark and CRLF', 'Mine.ts', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', 'Mine.ts', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['as Windows-1252', 'Mine.ts', Buffer.from(clean, 'latin1')],
    ['with a nameless default export', 'Mine.ts', clean.replace('class Mine', 'default class')],
    [
      'as CommonJS',
      'Mine.js',
      clean
        .replace(IMPORT, "const { Madbot } = require('@robotwar/core');\n")
        .replace('export', 'module.exports ='),
    ],
  ])('loads %s', async (_, name, content) => {
    const log = await logOf({ [name]: content }, flags);
    expect(log).toContain('grüß');
    expect(log).toContain(`oops (${name}:3)`);
  });

  test('may export the base classes of its robot', async () => {
    const code = `${IMPORT}export abstract class Spare extends ShootingRobot {}
      export class Base extends ShootingRobot {}
      export class Mine extends Base { onFire = () => this.say('fired'); }`;
    expect(await logOf({ 'Mine.ts': code }, flags)).toContain('fired');
  });

  test('prints nothing into --json', () => {
    const code = `console.log('loading');\n${mine('for (let i = 0; i < 50; i++) console.log(i);')}`;
    const cwd = folderWith({ 'Mine.ts': code, 'duel.txt': DUEL });
    const words = ['odds', 'duel.txt', '--battles', '4', '--robot', 'Mine.ts', ...flags];
    expect(robotwarJson(words, { cwd })).toMatchObject({ battles: 4, faults: 0 });
  });

  const withStatic = (member: string) => mine().replace('  onFire', `static ${member}; onFire`);
  test.each([
    ['a syntax error', mine('let = = 1;'), /Mine.ts:3:\d+: error: syntax error.*\n 3 \|/],
    ['a name declared twice', mine('let a; let a;'), /Mine.ts:3: error: SyntaxError/],
    ['a throw as it loads', `${mine()}\nnull.x;`, /Mine.ts:5: error: TypeError/],
    ['a missing file', `${mine()}\nimport './gone';`, /Mine.ts:5: .*"\.\/gone": there is no such/],
    ['an unknown package', `import 'left-out';\n${mine()}`, /Mine.ts:1: .*import "left-out"/],
    ['a misspelled import', mine().replaceAll('Madbot', 'MadBot'), /:2: .*did you mean Madbot/],
    ['being an agent', `import '@robotwar/wumpus';`, /is for agents/],
    ['no export', mine().replace('export ', ''), /Mine.ts: error: it exports no robot/],
    ['a missing hook', `${IMPORT}export class Mine extends ShootingRobot {}`, /:2: .*no onFire/],
    ['an async hook', mine().replace('onFire', 'async onFire'), /must not be async/],
    ['a bad weapon', withStatic('weapon = { shots: 0, range: 1 }'), /weapon.shots must be/],
    ['an unknown upgrade', withStatic('upgrade = "RoboTnak"'), /did you mean RoboTank/],
  ])('is refused for %s', async (_, code, message) => {
    await expect(logOf({ 'Mine.ts': code }, flags)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  test("upgrades to its own sibling, whatever another file's is called", async () => {
    const version = (shots: number) => `import { Hunter } from '@robotwar/core';
      export class Mine extends Hunter { static upgrade = 'Next'; }
      export class Next extends Hunter { static weapon = { shots: ${shots}, range: 10 }; }`;
    const cwd = folderWith({ 'v1.ts': version(3), 'v2.ts': version(9) });
    const sandbox = flags[0] ?? '--no-sandbox';
    const words = ['tournament', 'v1.ts', 'v2.ts', 'Hunter', '--chassis', 'Hunter', sandbox];
    const { stdout, stderr } = await runCommand([...words, '--rounds', '2', '--jobs', '1'], {
      cwd,
    });
    expect(stderr).toContain('v2.ts');
    expect(stderr).not.toContain('v1.ts');
    expect(stdout).toContain('then Next');
  });
});

test("only a trusted file can import Node's modules and files above its folder", async () => {
  for (const specifier of ['node:os', '../shared.ts']) {
    const files = { 'bots/Mine.ts': `import '${specifier}';\n${mine()}`, 'shared.ts': '' };
    expect(await logOf(files)).toContain('"end"');
    await expect(logOf(files, ['--sandbox'])).rejects.toThrow(`"${specifier}": in the sandbox`);
  }
});

test.skipIf(process.platform === 'win32')('a link does not lead out of the sandbox', async () => {
  const cwd = folderWith({ 'a/Mine.ts': `import './b';\n${mine()}`, 'b.ts': '', 'duel.txt': DUEL });
  symlinkSync('../b.ts', join(cwd, 'a/b.ts'));
  const { stderr } = await runCommand(['check', 'duel.txt', '--robot', 'a/Mine.ts', '--sandbox'], {
    cwd,
  });
  expect(stderr).toContain('only from its own folder');
});

test.each([
  [{ 'Mine.ts': mine('(') }, 'Mine.ts', /^Mine.ts:3:\d+: error: syntax error.*\n.*\n.*\^\n$/],
  [{ 'Mine.ts': mine() }, 'Mien.ts', /^Mien.ts: .*no such file/],
  [{ 'Mine.rb': '' }, 'Mine.rb', /give a .ts, .js, .py, .cpp or .java file/],
  [{ 'Mine.ts': ' '.repeat(2_000_001) }, 'Mine.ts', /too large/],
])('a file that cannot be read as code is refused: %#', async (files, file, message) => {
  expect(await run(files, [], file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test('a file may be given twice, but two files may not export one name', async () => {
  const files = { 'Mine.ts': mine(), 'Other.ts': mine() };
  expect((await run(files, ['--robot', './Mine.ts'])).status).toBe(0);
  expect((await run(files, ['--robot', 'Other.ts'])).stderr).toContain('Mine.ts also exports Mine');
});
