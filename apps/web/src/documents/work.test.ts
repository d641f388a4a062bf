import { expect, test } from 'vitest';
import { fileNameOf } from './work.ts';

test.each([
  ['robot', 'Exercise 3.1', 'Exercise 3.1.ts'],
  ['robot', 'Sniper v1.2', 'Sniper v1.2.ts'],
  ['robot', 'Mine.js', 'Mine.js'],
  ['robot', 'Mine.TS', 'Mine.ts'],
  ['robot', 'notes.txt', 'notes.txt.ts'],
  ['agent', 'my.test', 'my-test.ts'],
  ['agent', '../a/b: "Zoë"?', 'a b Zoë.ts'],
  ['agent', '...', 'agent.ts'],
  ['scenario', '-week 2.csv', 'week 2.csv'],
  ['replay', 'final', 'final.jsonl'],
] as const)('the %s "%s" is downloaded as "%s"', (kind, name, file) => {
  expect(fileNameOf({ kind, name })).toBe(file);
});
