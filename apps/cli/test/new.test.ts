import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';

test.each([
  ['bots/my-bot', 'bots/my-bot.ts', 'class MyBot '],
  ['Mine.py', 'Mine.py', 'class Mine('],
])('the name %s gives %s', async (name, file, declaration) => {
  const cwd = folderWith();
  await runCommand(['new', 'robot', name], { cwd });
  expect(readFileSync(join(cwd, file), 'utf8')).toContain(declaration);
});

test.each([
  ['agent Mine --generic', '--generic is for a robot'],
  ['robot Mine.ts --python', 'choose one language: TypeScript or Python (--python)'],
  ['robot Mine.js', 'new robot writes TypeScript'],
])('new %s is refused', async (words, message) => {
  const cwd = folderWith();
  const { status, stderr } = await runCommand(['new', ...words.split(' ')], { cwd });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

test.each(['2fast', 'a;b', 'robocop', 'Weapon', ''])('the name "%s" is refused', async (name) => {
  const cwd = folderWith();
  expect((await runCommand(['new', 'robot', name], { cwd })).status).toBe(2);
  expect(readdirSync(cwd)).toEqual([]);
});
