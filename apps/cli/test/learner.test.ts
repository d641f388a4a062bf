// What needs Gymnasium is in checks/learner.ts.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

it('writes an agent that asks for training, and then plays by the table', async () => {
  const cwd = folderWith();
  expect((await runCommand(['new', 'learner', 'rl/mine'], { cwd })).stdout).toContain('Mine.py');
  const run = (rules: string) =>
    runJson(['wumpus', 'run', '--agent', 'rl/MineAgent.ts', '--rules', rules, '--seed', '1'], {
      cwd,
    });
  expect((await run('uci')).fault).toContain('run Mine.py to train it');
  writeFileSync(join(cwd, 'rl/Mine.json'), '{"rules": "uci", "values": {"1 seen, leave": 1}}');
  expect(await run('uci')).toMatchObject({ outcome: 'left', score: -1 });
  expect((await run('course')).fault).toContain('add --rules uci');
});

it("shares a folder's environment, and writes nothing over or beside a file in its way", async () => {
  const cwd = folderWith({ 'robotwar_env.py': 'edited', 'Old.json': 'mine' });
  expect((await runCommand(['new', 'learner', 'Old'], { cwd })).status).toBe(2);
  expect(readdirSync(cwd)).toEqual(['Old.json', 'robotwar_env.py']);
  expect((await runCommand(['new', 'learner', 'Mine'], { cwd })).stdout).toContain(
    'that was there',
  );
  expect(readFileSync(join(cwd, 'robotwar_env.py'), 'utf8')).toBe('edited');
});
