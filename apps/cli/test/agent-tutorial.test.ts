import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, robotwar, robotwarJson, ROOT } from './program.ts';

const tutorial = readFileSync(join(ROOT, 'docs/agent-tutorial.md'), 'utf8');

test("the agent tutorial's commands run, and its agent does what it says", () => {
  const cwd = folderWith({ 'Mapper.ts': /```ts\n([^]*?)```/.exec(tutorial)![1]! });
  const commands = [...tutorial.matchAll(/^robotwar (.*)$/gm)].map(([, line]) => line!.split(' '));
  const few = ['--worlds', '100', '--jobs', '1'];
  const outputs = commands.map((words) => {
    const { status, stdout, stderr } = robotwar(words[1] === 'eval' ? [...words, ...few] : words, {
      cwd,
    });
    expect(status, stderr).toBe(0);
    return stdout;
  });
  expect(outputs.join('')).toContain('exploring');
  expect(outputs.join('')).toMatch(/Mapper\S* is better than Wanderer/);

  const words = ['wumpus', 'eval', '--agent', 'Mapper.ts', '--rules', 'textbook', '--seed', '1'];
  const result = robotwarJson([...words, ...few, '--sandbox'], { cwd });
  expect(result.deaths).toBe(0);
  expect(result.score.mean).toBeGreaterThan(100);
});
