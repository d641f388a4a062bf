import { parseScenario } from '@robotwar/core';
import { describe, expect, test } from 'vitest';
import {
  addRobot,
  addWall,
  removeWall,
  setTeam,
  indexAfterEdit,
  moveRobot,
  removeRobot,
  renameType,
} from './scenario-edits.ts';

const TEXT =
  'Lab 2\nMbyN: 9 9\nturns: 5\nRobots : 2 # 2 so far\nMADBOT\tmadbot1\trandom // keep\nRoboCop, Star, (1, 2)';

test('a move rewrites the position and nothing else', () => {
  expect(moveRobot(TEXT, {}, 0, { x: 3, y: 4 })).toBe(TEXT.replace('random', '3\t4'));
  expect(moveRobot(TEXT, {}, 1, 'random')).toBe(TEXT.replace('(1, 2)', '(random, random)'));
});

test('adding and removing keep the count right and the names apart', () => {
  const added = addRobot(TEXT, {}, 'Madbot', { x: 0, y: 0 });
  expect(added).toContain('Robots : 3 # 2 so far');
  const names = parseScenario(removeRobot(added, {}, 1)).robots.map(({ name }) => name);
  expect(names).toEqual(['madbot1', 'Madbot2']);
});

const HEADER = 'M by N : 9 9\nsteps: 5\nrobots: 2\n';

describe.each([
  ['a closing line', 'Madbot Kidd 3 6\nRoboCop Star 1 2\nEnd of file\n', 'Madbot Madbot1 0 8'],
  ['a code fence', '```\nMadbot Kidd 3 6\nRoboCop Star random\n```', 'Madbot Madbot1 0 8'],
  ['commas', 'Madbot,Unit 7,3,6,,\nRoboCop,Unit 8,1,2,,', 'Madbot,Madbot1,0,8,,'],
  ['semicolons', 'Madbot;Unit 7;random\nRoboCop;Star, Jr;random', 'Madbot;Madbot1;0;8'],
  ['tabs', 'Madbot\tUnit 7\t3\t6\nBlue Thunder\tUnit 8\t1\t2', 'Madbot\tMadbot1\t0\t8'],
  ['quotes', '"Madbot","A","3","6"\n"RoboCop","B, C","random"', '"Madbot","Madbot1","0","8"'],
  ['one column', '"Madbot A 3 6"\n"RoboCop ""B C"" 1 2 # c"', '"Madbot ""Madbot1"" 0 8"'],
  ['bars', '| Madbot | A | 3 | 6 |\n| RoboCop | B | 1 | 2 |', '| Madbot | Madbot1 | 0 | 8 |'],
  ['bullets', '- Madbot A (3, 6)\n- RoboCop B (1, 2) // c', '- Madbot Madbot1 (0, 8)'],
  ['CRLF and wide digits', 'Madbot A ３ ６\r\nRoboCop B 1.0 2.0\r\n', 'Madbot Madbot1 0 8'],
])('a scenario with %s', (_, body, addedLine) => {
  const text = HEADER + body;
  const robotsOf = (edited: string) => parseScenario(edited).robots;
  const [first, second] = robotsOf(text);

  test.each([0, 1])('has its robot %i moved, and nothing else', (index) => {
    const moved = (place: object) =>
      [first, second].with(index, { ...robotsOf(text)[index], ...place });
    expect(robotsOf(moveRobot(text, {}, index, { x: 0, y: 8 }))).toEqual(moved({ x: 0, y: 8 }));
    expect(robotsOf(moveRobot(text, {}, index, 'random'))).toEqual(
      moved({ x: 'random', y: 'random' }),
    );
  });

  test('gets a new robot in its own style, and is as before without it', () => {
    const added = addRobot(text, {}, 'Madbot', { x: 0, y: 8 });
    expect(robotsOf(added)).toEqual([
      first,
      second,
      { type: 'Madbot', name: 'Madbot1', x: 0, y: 8 },
    ]);
    expect(added.split('\n')).toContain(addedLine);
    expect(removeRobot(added, {}, 2)).toBe(text.replaceAll('\r', ''));
  });

  test('has a type renamed', () => {
    expect(robotsOf(renameType(text, second.type, 'RoboTank'))).toEqual([
      first,
      { ...second, type: 'RoboTank' },
    ]);
  });
});

test('in a scenario with no types and a wrong count, a new robot brings both', () => {
  const bare = 'M by N: 9 9\nsteps: 5\nrobots: 7\nKidd 3 6\nJet,random';
  expect(moveRobot(bare, {}, 1, { x: 1, y: 2 })).toBe(bare.replace('random', '1,2'));
  expect(addRobot(bare, {}, 'Madbot', { x: 0, y: 8 })).toBe(
    'M by N: 9 9\nsteps: 5\nrobots: 3\nGenericRobot Kidd 3 6\nGenericRobot,Jet,random\nMadbot,Madbot1,0,8',
  );
});

test('a first robot goes below the header', () => {
  expect(addRobot('```\nM by N: 9 9\nsteps: 5\n```', {}, 'Madbot', 'random')).toBe(
    '```\nM by N: 9 9\nsteps: 5\nMadbot Madbot1 random random\n```',
  );
});

test('a count with a separator is replaced whole', () => {
  const many = `M by N: 99 99\nsteps: 5\nrobots: 1,000\n${'Madbot M random\n'.repeat(1000)}`;
  expect(addRobot(many, {}, 'Madbot', 'random')).toContain('robots: 1001\n');
});

test('renaming a type leaves names, comments and longer types alone', () => {
  expect(renameType('# Mine\nmine Mine 0 0\nMine2 A 1 1', 'Mine', 'Yours')).toBe(
    '# Mine\nYours Mine 0 0\nMine2 A 1 1',
  );
});

test('a selection follows its robot through an edit', () => {
  expect([indexAfterEdit('B', 1, ['B', 'C']), indexAfterEdit('B', 1, ['A', 'C'])]).toEqual([
    0,
    undefined,
  ]);
});

test('a wall is added below the header, and removed by any of its cells', () => {
  const walled = addWall(TEXT, {}, { left: 4, top: 0, right: 4, bottom: 5 });
  expect(walled).toBe(TEXT.replace('far\n', 'far\nwall: 4 0 to 4 5\n'));
  expect(removeWall(walled, {}, { x: 4, y: 2 })).toBe(TEXT);
});

test('a robot joins and leaves teams, and a team that is left empty goes', () => {
  const red = setTeam(TEXT, {}, 1, 'Red').replace('Red: Star', 'Red: Star # ours');
  const both = setTeam(red, {}, 0, 'Red');
  expect(both).toContain('\nteam Red: Star, madbot1 # ours\n');
  expect(parseScenario(setTeam(both, {}, 1, 'Blue')).teams).toEqual([
    { name: 'Red', robots: ['madbot1'] },
    { name: 'Blue', robots: ['Star'] },
  ]);
  expect(parseScenario(removeRobot(both, {}, 1)).teams).toEqual([
    { name: 'Red', robots: ['madbot1'] },
  ]);
  expect(setTeam(red, {}, 1, undefined)).toBe(TEXT);
});
