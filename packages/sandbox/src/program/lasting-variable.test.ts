import { expect, test } from 'vitest';
import { lastingVariable } from './lasting-variable.ts';
import { agentStarter, genericStarter, robotStarter } from './starters.ts';

test.each([
  ['// a\nlet games = 0;\nclass A { f() { games++; } }', { name: 'games', line: 2 }],
  ['const seen = new Map();\nclass A { f() { seen.set(1, 2); } }', { name: 'seen', line: 1 }],
  ['class A {\n  static wins = 0;\n  f() { A.wins += 1; } }', { name: 'wins', line: 2 }],
  ['const T = [];\nT.push(1);\nclass A { f() { return T[0] === 1; } }', undefined],
  ['let n = 0;\nclass A { f() { this.n = 1; const n = 2; } } // n++', undefined],
])('in %j it is %j', (text, found) => {
  expect(lastingVariable(text)).toEqual(found);
});

test('no starter has one', () => {
  for (const starter of [agentStarter, genericStarter, robotStarter])
    expect(lastingVariable(starter('Mine'))).toBeUndefined();
});
