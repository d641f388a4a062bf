import { expect, test } from 'vitest';
import { checkScenario, parseScenario } from './parse-scenario.ts';

const HEADER = 'M by N : 9 9\nsteps: 5\n';
const CLEAN = `${HEADER}robots: 2\nMadbot Kidd 3 6\nRoboCop "Star, Jr" random\n`;

test.each([
  ['Madbot;Unit 7;random', 'Unit 7', 'random', 'random'],
  ['Madbot\tUnit 7\t\trandom', 'Unit 7', 'random', 'random'],
  ['| Blue Thunder | Unit 7 | random |', 'Unit 7', 'random', 'random'],
  ['Madbot,Unit 7,2,6,,', 'Unit 7', 2, 6],
  ['Madbot,"Kidd ""K"" Jr",2,6', 'Kidd "K" Jr', 2, 6],
  ['Madbot;Kidd, Jr;2 6', 'Kidd, Jr', 2, 6],
  ['Madbot\t\tKidd\t2\t\t6', 'Kidd', 2, 6],
  ['Madbot, Kidd (2, 6)', 'Kidd', 2, 6],
  ['Madbot Kidd 2, random', 'Kidd', 2, 'random'],
])('the cells of %j decide', (line, name, x, y) => {
  expect(checkScenario(HEADER + line)).toMatchObject({
    scenario: { robots: [{ name, x, y }] },
    diagnostics: [],
  });
});

test.each(['Madbot,Kidd 2,,6', 'Madbot\tKidd 2\t\t6', 'Madbot;Kidd 2;6;', 'Madbot,Kidd 2,,random'])(
  '%j has an empty cell',
  (line) => {
    expect(() => parseScenario(HEADER + line)).toThrow(
      /:3:\d+: error: the cell for x or y is empty/,
    );
  },
);

test.each([
  ['a code fence', `\`\`\`text\n${CLEAN}\`\`\`\n`],
  ['one quoted column', CLEAN.replace(/.+/g, (line) => `"${line.replaceAll('"', '""')}"`)],
  ['bullets', CLEAN.replace(/.+/g, '- $&')],
  ['a closing line', `${CLEAN}End of file`],
  [
    'a Markdown table',
    `${HEADER}\n| Type | Name | X | Y |\n|:--|---|--:|--:|\n| Madbot | Kidd | 3 | 6 |\n|RoboCop|Star, Jr|random|random|`,
  ],
])('%s reads as the clean file', (_, text) => {
  expect(parseScenario(text)).toEqual(parseScenario(CLEAN));
});

test('a stray line is one mistake, and is not counted as a robot', () => {
  expect(checkScenario(`${CLEAN}Have a nice battle`).diagnostics).toMatchObject([{ line: 6 }]);
});

test.each([
  [`${HEADER}Madbot ${'a '.repeat(20_000)}1 1`, 3, 'this line is too long'],
  ['\n'.repeat(500_000), 500_001, 'this file has too many lines'],
])('a file past a limit is refused before it is read: %#', (text, line, message) => {
  expect(checkScenario(text).diagnostics).toMatchObject([{ line, message }]);
});
