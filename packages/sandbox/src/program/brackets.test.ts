import { expect, test } from 'vitest';
import { compile } from './compile.ts';
import { agentStarter, genericStarter, robotStarter } from './starters.ts';

function problemIn(lines) {
  try {
    compile({ path: 'Mine.ts', content: lines.join('\n') });
  } catch (error) {
    return error.diagnostics[0];
  }
  return undefined;
}

const starters = [robotStarter, genericStarter, agentStarter].flatMap((starter) =>
  [starter('Mine'), starter('Mine').replaceAll('  ', '\t')].map((text) => text.split('\n')),
);
const blocks = starters.flatMap((lines) =>
  lines.flatMap((line, start) => {
    if (!line.endsWith(' {')) return [];
    return [{ lines, start, end: lines.indexOf(`${/^\s*/.exec(line)[0]}}`, start) }];
  }),
);

test('any closing brace that a starter loses is reported where its block opens', () => {
  expect(blocks.length).toBeGreaterThan(20);
  for (const { lines, start, end } of blocks) {
    expect(problemIn(lines.toSpliced(end, 1))).toMatchObject({
      message: 'syntax error: this { is never closed',
      line: start + 1,
      column: lines[start].length,
    });
  }
});

test('any opening brace that a starter loses is reported at its line', () => {
  for (const { lines, start, end } of blocks) {
    expect(problemIn(lines.with(start, lines[start].slice(0, -2)))).toMatchObject({
      message: 'syntax error: a { is missing here',
      hint: `the } on line ${end + 1} needs it`,
      line: start + 1,
    });
  }
});

test('a closing brace typed twice is reported at the second', () => {
  for (const { lines, end } of blocks) {
    expect(problemIn(lines.toSpliced(end, 0, lines[end]))).toMatchObject({
      message: 'syntax error: this } has no {',
      line: end + 2,
    });
  }
});

test.each([
  [['function f() {', "  g('(', 1 // )", '}'], 2, 'this ( is never closed'],
  [['function f() {', '  if (a &&', '      b) {', '    g();', '}'], 3, 'this { is never closed'],
  [['function f() {', 'g(1, ;', '}'], 2, 'Unexpected token'],
  [['function f() {', "  g('a);", '}'], 2, 'Unterminated string constant'],
])('%j is wrong at line %i', (lines, line, cause) => {
  expect(problemIn(lines)).toMatchObject({ line, message: `syntax error: ${cause}` });
});
