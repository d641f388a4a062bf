import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { ROOT } from './program.ts';

const COURSE = '0 2\n1 1\n2 0\n';
const QUIET = { stench: false, breeze: false, glitter: false, bump: false, scream: false };

describe('wumpus play through a pipe', () => {
  const play = (input: string | Uint8Array) =>
    runCommand(['wumpus', 'play', 'cave.txt'], { cwd: folderWith({ 'cave.txt': COURSE }), input });

  it('takes the menu keys, however they were saved', async () => {
    const { status, stdout } = await play('1\n4\n3\n1\n1\n');
    expect(status).toBe(0);
    expect(stdout).toMatch(/1: Move forward[^]*stench[^]*scream[^]*You got the gold[^]*Won in 4/);
    expect((await play(Buffer.from('\ufeff1\r\n4 31', 'utf16le'))).stdout).toBe(stdout);
  });

  it('passes over a wrong key, and ends with its input', async () => {
    const { status, stdout, stderr } = await play('9\n2\n');
    expect([status, stderr]).toEqual([0, expect.stringContaining('"9" is not on the menu')]);
    expect(stdout).toContain('Unfinished after 1 move.');
  });
});

describe('wumpus run', () => {
  it('prints the promised JSON', async () => {
    const words = ['wumpus', 'run', '-', '--rules', 'uci', '--actions', 'ff'];
    expect(await runJson(words, { input: COURSE })).toEqual({
      rules: 'uci',
      outcome: 'died',
      score: -1002,
      start: QUIET,
      moves: [
        { action: 'forward', percept: { ...QUIET, breeze: true }, score: -1 },
        { action: 'forward', percept: QUIET, score: -1002 },
      ],
    });
  });

  it('reviews a game', async () => {
    const words = ['wumpus', 'run', '-', '--actions', 'ff', '--review'];
    const { stdout } = await runCommand(words, { input: COURSE });
    expect(stdout).toMatch(/2 +forward +100\.0 % +blunder +50\.0 %/);
  });

  it('does not call turning until the time is up perfect', async () => {
    const words = ['wumpus', 'run', '-', '--actions', 'l'.repeat(1000), '--review'];
    const { stdout } = await runCommand(words, { input: COURSE });
    expect(stdout).toMatch(/1000 +left .* blunder[^]*The choices cost 100\.0 %/);
  });

  it('prints a seed that repeats the game, in the world that generate writes', async () => {
    const first = await runJson(['wumpus', 'run', '--rules', 'uci']);
    const options = ['--rules', 'uci', '--seed', `${first.seed}`];
    const input = (await runCommand(['wumpus', 'generate', ...options])).stdout;
    expect(await runJson(['wumpus', 'run', '-', ...options], { input })).toEqual(first);
  });

  it('wins every example', async () => {
    const folder = join(ROOT, 'examples/worlds');
    for (const name of readdirSync(folder)) {
      const { rules, outcome } = await runJson(['wumpus', 'run', join(folder, name)]);
      expect([name.split('-')[0], outcome], name).toEqual([rules, 'won']);
    }
  });
});

it('checks every cave of a file, and plays the first or the chosen one', async () => {
  const input = 'NEW 4\nW 4 4\nG 2 1\nEND\nNEW 5\nW 2 1\nG 3 3\nEND\n';
  expect(await runJson(['wumpus', 'check', '-'], { input })).toMatchObject({
    width: 4,
    caves: [{ width: 4 }, { width: 5 }],
  });
  const words = ['wumpus', 'run', '-', '--actions', 'f'];
  expect((await runCommand(words, { input })).stderr).toContain('holds 2 caves');
  expect((await runCommand([...words, '--cave', '2'], { input })).stdout).toMatch(
    /cave 2 [^]*Died/,
  );
});

it('solves the course game', async () => {
  const value = expect.closeTo(2561 / 2730, 12);
  expect(await runJson(['wumpus', 'solve'])).toEqual({ rules: 'course', value });
});

it('notes a pit outside a uci cave in check, and nowhere else', async () => {
  const input = '4 4\n0 2\n3 3\n1\n1 5\n';
  expect((await runCommand(['wumpus', 'check', '-'], { input })).stderr).toContain(
    '<stdin>:5:1: note',
  );
  expect(await runCommand(['wumpus', 'run', '-'], { input })).toMatchObject({
    status: 0,
    stderr: '',
  });
});

it.each([
  ['run short.txt', 'short.txt:1:9: error: expected 6 numbers but found 5'],
  ['play missing.txt', 'no such file'],
  ['run --actions fx', '"x"'],
  ['run --actions f --agent best', 'cannot be used with'],
  ['run --agent bset', 'did you mean best?'],
  ['run --size 5 --review', 'needs a 4 x 4 cave'],
  ['run --size 33', '2 to 32'],
  ['generate --size 5', 'a uci file holds any size'],
  ['generate --count 5', 'needs --out'],
  ['generate --count 5 --out cave.txt', 'exists already'],
  ['run cave.txt --cave 2', 'holds 1 cave'],
  ['run --cave 2', 'caves of a file'],
  ['eval --rules uci --worlds all', 'course game'],
  ['eval cave.txt short.txt', '1 of 2 world files cannot be used'],
  ['eval cave.txt uci.txt', 'choose one rule set with --rules'],
  ['eval Mine.ts --worlds 5', 'Write --agent before it'],
  ['run Mine.py', 'Write --agent before it'],
  ['eval cave.txt --worlds 5', 'not both'],
  ['eval cave.txt --out cave.txt', 'would overwrite'],
])('refuses wumpus %s', async (line, cause) => {
  const files = { 'cave.txt': COURSE, 'short.txt': '0 2 1 1 2', 'uci.txt': '4 4 0 2 3 3 0' };
  const result = await runCommand(['wumpus', ...line.split(' ')], { cwd: folderWith(files) });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

it("runs the manual's library snippet, which prints what its comments say", () => {
  const code = /```js\n([^]*?)```/.exec(
    readFileSync(join(ROOT, 'packages/wumpus/README.md'), 'utf8'),
  )![1]!;
  const promised = [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: join(ROOT, 'packages/wumpus'),
    env: { ...process.env, FORCE_COLOR: '0' },
    encoding: 'utf8',
  });
  expect(promised).toHaveLength(5);
  expect(printed).toBe(promised.join(''));
});
