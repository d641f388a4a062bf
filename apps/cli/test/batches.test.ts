import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { computeOdds, parseScenario } from '@robotwar/core';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { PROGRAM, ROOT } from './program.ts';

const ODDS = ['odds', 'example:demo', '--seed', '3', '--battles', '501'];

describe('odds', () => {
  it.each(['1', '3'])('with --jobs %s are those of the library', async (jobs) => {
    const scenario = parseScenario(readFileSync(join(ROOT, 'examples/scenarios/demo.txt')));
    const { seconds, ...odds } = await runJson([...ODDS, '--jobs', jobs]);
    expect(odds).toEqual(computeOdds(scenario, { seed: 3, battles: 501 }));
    expect(seconds).toBeGreaterThan(0);
  });

  it('shows chances with their intervals', async () => {
    expect((await runCommand(ODDS)).stdout).toMatch(/^Star +\d+\.\d% +\(\d+\.\d-\d+\.\d\)/m);
  });

  it('prints what is finished on Ctrl-C', async () => {
    // The robot leaves a mark once many battles are behind it, so the test needs no clock.
    const cwd = folderWith({
      'a.txt': 'M by N: 9 9\nsteps: 1\nMarker A random\nMadbot B random',
      'Marker.js': `import { Madbot } from '@robotwar/core';
        export class Marker extends Madbot {
          count = (globalThis.battles = (globalThis.battles ?? 0) + 1);
          onFire() { if (this.count === 3000) process.stderr.write('well under way'); }
        }`,
    });
    const words = ['odds', 'a.txt', '--robot', 'Marker.js', '--seed', '1', '--jobs', '1'];
    const child = spawn(
      process.execPath,
      [PROGRAM, ...words, '--battles', '1000000000', '--json', '--out', 'o.json'],
      { cwd },
    );
    let stdout = '';
    child.stdout.on('data', (data) => (stdout += data));
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(130);
    const { battles, robots } = JSON.parse(stdout);
    expect(robots).toEqual((await runJson([...words, '--battles', `${battles}`], { cwd })).robots);
    expect(existsSync(join(cwd, 'o.json'))).toBe(false);
  });
});

describe('shards', () => {
  it('that are missing, repeated, mismatched, damaged or newer are refused', async () => {
    const cwd = folderWith();
    const play = (shard: string, out: string, ...more: string[]) =>
      runCommand([...ODDS, '--shard', shard, '--out', out, ...more], { cwd });
    await play('1/2', 'a');
    await play('2/2', 'b');
    await play('2/2', 'seed', '--seed', '4');
    await play('2/2', 'size', '--battles', '9');
    const b = readFileSync(join(cwd, 'b'), 'utf8');
    writeFileSync(join(cwd, 'cut'), b.slice(0, 900));
    writeFileSync(join(cwd, 'edited'), b.replace('"turns":', '"turns":1'));
    writeFileSync(join(cwd, 'newer'), b.replace('"version":1', '"version":2'));
    writeFileSync(join(cwd, 'other'), '{}');
    for (const [files, message] of Object.entries({
      a: '1 shard is missing: 2/2',
      'a b a': 'shard 1/2 is repeated',
      'a seed': 'seed: error: this shard is from another run than a: they differ in seed',
      'a size': 'they differ in number of games',
      'a cut': 'cut: error: this shard is damaged',
      'a edited': 'edited: error: this shard is damaged',
      'a newer': 'robotwar-shard version 2, which is newer',
      'a other': 'this is not a shard',
    })) {
      expect(await runCommand(['merge', ...files.split(' ')], { cwd })).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(message),
      });
    }
  });

  it.each([
    ['--shard 1/2 --out x', 'needs --seed'],
    ['--shard 1/2 --seed 1', 'needs --out'],
    ['--shard 0/2 --seed 1 --out x', 'I from 1 to N'],
  ])('are not played with %s', async (options, message) => {
    const { status, stderr } = await runCommand(['odds', 'example:demo', ...options.split(' ')], {
      cwd: folderWith(),
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
