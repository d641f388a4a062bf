import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

const SCENARIO = 'M by N : 9 7\nsteps: 20\nTerminator Kidd 0 0\nMadbot Jet 8 6\n';

async function recorded() {
  const cwd = folderWith({ 'input.txt': SCENARIO });
  const words = ['run', 'input.txt', '--seed', '1', '--trace', 'out.txt', '--replay', 'out.jsonl'];
  await runJson(words, { cwd });
  const spoil = (name: string, from: RegExp, to: string) =>
    writeFileSync(join(cwd, name), readFileSync(join(cwd, name), 'utf8').replace(from, to));
  return { cwd, spoil };
}

test('our own trace and replay are legal', async () => {
  const { cwd } = await recorded();
  for (const words of [['out.txt', '--scenario', 'input.txt'], ['out.jsonl']]) {
    const report = await runJson(['referee', ...words], { cwd });
    expect(report).toMatchObject({ legal: true, findings: [], notes: [], unchecked: [] });
  }
});

test('a broken rule exits with 1, and run shows it in its step', async () => {
  const { cwd, spoil } = await recorded();
  spoil('out.txt', /@fire Jet .*/, '@fire Jet 8 6');
  const refereed = await runCommand(['referee', 'out.txt'], { cwd });
  expect(refereed.status).toBe(1);
  expect(refereed.stdout).toContain('out.txt:9: breaks the rule "shots" in step 1');
  const shown = await runCommand(['run', 'out.txt', '--show', 'kills'], { cwd });
  expect(shown.stdout).toContain('Step 1\n  Line 9 breaks the rule "shots": Jet fires at (8, 6)');
});

test('check refuses a replay with an impossible move', async () => {
  const { cwd, spoil } = await recorded();
  spoil('out.jsonl', /"move","robot":0,.*/, '"move","robot":0,"x":4,"y":3}');
  const { status, stderr } = await runCommand(['check', 'out.jsonl'], { cwd });
  expect(status).toBe(2);
  expect(stderr).toContain('out.jsonl:6: error: Kidd moves from (0, 0) to (4, 3).');
});
