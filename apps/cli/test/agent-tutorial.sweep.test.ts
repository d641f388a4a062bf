import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { ROOT } from './program.ts';

const tutorial = readFileSync(join(ROOT, 'docs/agent-tutorial.md'), 'utf8');

test("the agent tutorial's commands run, and its agent does what it says", async () => {
  const cwd = folderWith({ 'Mapper.ts': /```ts\n([^]*?)```/.exec(tutorial)![1]! });
  const commands = [...tutorial.matchAll(/^robotwar (.*)$/gm)].map(([, line]) => line!.split(' '));
  const few = ['--worlds', '100', '--jobs', '1'];
  const outputs: string[] = [];
  for (const words of commands) {
    const { status, stdout, stderr } = await runCommand(
      words[1] === 'eval' ? [...words, ...few] : words,
      {
        cwd,
      },
    );
    expect(status, stderr).toBe(0);
    outputs.push(stdout);
  }
  expect(outputs.join('')).toContain('exploring');
  expect(outputs.join('')).toMatch(/Mapper\S* is better than Wanderer/);

  const words = ['wumpus', 'eval', '--agent', 'Mapper.ts', '--rules', 'textbook', '--seed', '1'];
  const result = await runJson([...words, ...few, '--sandbox'], { cwd });
  expect(result.deaths).toBe(0);
  expect(result.score.mean).toBeGreaterThan(100);
});
