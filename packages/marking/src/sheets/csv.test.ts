import { expect, it } from 'vitest';
import { formatCsv } from './csv.ts';

it('ends every row with CRLF', () => {
  expect(
    formatCsv([
      ['name', 'elo'],
      ['Ann', 1500],
      ['', 0],
    ]),
  ).toBe('name,elo\r\nAnn,1500\r\n,0\r\n');
});

it.each([
  ['a comma', 'a,b', '"a,b"'],
  ['a semicolon, which some spreadsheets split at', 'a;b', '"a;b"'],
  ['quotes', 'say "hi"', '"say ""hi"""'],
  ['spaces', ' a b ', ' a b '],
  ['a formula', '=1+1', "'=1+1"],
  ['a formula with a plus', '+1', "'+1"],
  ['a formula with an at sign', '@SUM(A1)', "'@SUM(A1)"],
  ['a formula after spaces', '  =1', "'  =1"],
  ['a formula after a tab', '\t=1', "' =1"],
  ['a formula that needs quotes', '=A1;"x"', `"'=A1;""x"""`],
  ['a sign inside a text', 'a-b=c', 'a-b=c'],
  ['a text like a negative number', '-5', "'-5"],
  ['a negative number', -5.25, '-5.25'],
  ['an endless bound', -Infinity, '-Infinity'],
  ['line ends and escape codes', 'a\r\nb\x1b[2J', 'a\\x0d b\\x1b[2J'],
])('writes %s', (_, value, field) => {
  expect(formatCsv([[value, 1]])).toBe(`${field},1\r\n`);
});

it('starts with a byte-order mark if any letter is beyond ASCII', () => {
  expect(formatCsv([['name'], ['Zoë']])).toBe('\ufeffname\r\nZoë\r\n');
});
