// What a release has stored must open in every later one. Never edit the fixtures: add new ones.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

const cwd = join(import.meta.dirname, 'fixtures/v1');

it.each([
  ['run replay.jsonl', 'replay.result.json'],
  ['merge odds-1.json odds-2.json', 'odds.result.json'],
  ['merge tournament-1.json tournament-2.json', 'tournament.result.json'],
])('version 1: %s', async (command, result) => {
  const promised = JSON.parse(readFileSync(join(cwd, result), 'utf8'));
  expect(await runJson(command.split(' '), { cwd })).toMatchObject(promised);
});

it('version 1: a replay keeps what was said and what went wrong', async () => {
  const { stdout } = await runCommand(['run', 'replay.jsonl'], { cwd });
  expect(stdout).toMatch(/Ann says: héllo[^]*Ann faults.*move\(5, 5\).*Talker\.js:6/);
});

it('version 2: a replay of the 2025 edition', async () => {
  const folder = join(cwd, '../v2');
  const promised = JSON.parse(readFileSync(join(folder, 'replay.result.json'), 'utf8'));
  expect(await runJson(['run', 'replay.jsonl'], { cwd: folder })).toMatchObject(promised);
});

it("version 2: a marking's shards", async () => {
  const folder = join(cwd, '../v2');
  const { students, baselines } = JSON.parse(
    readFileSync(join(folder, 'mark.result.json'), 'utf8'),
  );
  const words = ['merge', 'mark-1.json', 'mark-2.json', '--out', folderWith()];
  expect(await runJson(words, { cwd: folder })).toMatchObject({ students, baselines });
});
