// What can be tried here of the ways in which Windows differs.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { delimiter, join } from 'node:path';
import { needPython } from '../../../test/needs.ts';
import { expect, onTestFinished, test, vi } from 'vitest';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { PROGRAM, robotwar } from './program.ts';

const isWindows = process.platform === 'win32';

test('options that npm kept, for want of a --, stop the command', () => {
  const cwd = folderWith({
    'package.json': JSON.stringify({ scripts: { start: `node "${PROGRAM}"` } }),
  });
  const start = (words: string) =>
    spawnSync(`npm start ${words}`, { cwd, shell: true, encoding: 'utf8' });
  expect(start('run example:demo --seed=7')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('npm has kept --seed'),
  });
  expect(start('-- run example:demo --seed=7').stdout).toContain('Seed 7.');
});

test("new writes the editor's types under a name with an accent", async () => {
  const cwd = folderWith();
  await runCommand(['new', 'robot', 'José/Mine'], { cwd });
  expect(existsSync(join(cwd, 'José/node_modules/@robotwar/core/index.d.ts'))).toBe(true);
});

test.skipIf(isWindows)('a virtual environment that has only "python" is used', (context) => {
  needPython(context);
  const cwd = folderWith({ 'Agent.py': 'import sys\nraise Exception(sys.prefix)' });
  spawnSync('python3', ['-m', 'venv', '--without-pip', '--copies', 'mine'], { cwd });
  rmSync(join(cwd, 'mine/bin/python3'));
  const env = { PATH: join(cwd, 'mine/bin') + delimiter + process.env.PATH, ROBOTWAR_PYTHON: '' };
  expect(robotwar(['wumpus', 'run', '--agent', 'Agent.py'], { cwd, env }).stderr).toMatch(
    /Exception: .*mine/,
  );
});

test('a result is printed, and kept beside a file that another program holds open', async () => {
  const cwd = folderWith({ 'out.csv': 'old' });
  const fs = createRequire(import.meta.url)('node:fs');
  const { renameSync } = fs;
  const locked = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (String(to).endsWith('out.csv')) throw Object.assign(new Error(), { code: 'EBUSY' });
    renameSync(from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    locked.mockRestore();
    syncBuiltinESMExports();
  });
  const { status, stdout, stderr } = await runCommand(
    ['tournament', 'Hunter', 'RoboCop', '--csv', 'out.csv', '--out', 'all.json'],
    { cwd },
  );
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: expect.stringContaining('Hunter is better'),
    stderr: expect.stringContaining('out-2.csv'),
  });
  expect(readFileSync(join(cwd, 'out-2.csv'), 'utf8')).toContain('Hunter,200');
  expect([readFileSync(join(cwd, 'out.csv'), 'utf8'), existsSync(join(cwd, 'all.json'))]).toEqual([
    'old',
    true,
  ]);
});

test.runIf(process.platform === 'linux')(
  'too little address space for a sandbox is told in words',
  () => {
    const cwd = folderWith({ 'a.ts': heirOf('RoboCop') });
    const words = [
      '-c',
      'ulimit -v 8000000; exec "$@"',
      '-',
      process.execPath,
      PROGRAM,
      'tournament',
      'a.ts',
      'Hunter',
    ];
    expect(spawnSync('sh', words, { cwd, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: there is not enough memory.*ulimit -v/),
    });
  },
);
