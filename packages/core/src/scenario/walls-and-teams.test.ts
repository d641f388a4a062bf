import { expect, it } from 'vitest';
import { RoboCop } from '../index.ts';
import { checkScenario, parseScenario } from './parse-scenario.ts';

const HEADER = 'M by N: 12 9\nsteps: 200';
const ROBOTS = 'RoboCop Star 0 0\nMadbot "Big Jet" 1 0\nMadbot Alpha random';
const file = (lines: string) => `${HEADER}\n${lines}\n${ROBOTS}`;

it.each([
  'wall: 4 0 to 4 5',
  'WALL : 4,0 TO 4,5  # the middle',
  'Walls = (4, 5) - (4, 0)',
  'wall 4 0 4 5',
  'wall,4,0,4,5,,',
  '- wall: 4,0-4,5',
  '| wall | 4 | 0 | 4 | 5 |',
  '"wall: 4 0 to 4 5"',
  'wall：４ ０ to ４ ５',
])('reads the wall %j, anywhere in the file', (line) => {
  for (const text of [file(line), `${line}\n${file('')}`, `${file('')}\n${line}`]) {
    expect(parseScenario(text).walls).toEqual([{ left: 4, top: 0, right: 4, bottom: 5 }]);
  }
});

it.each([
  'team Red: Star, Big Jet',
  'TEAM  Red : Star "Big Jet" // ours',
  'team Red = Star and "Big Jet"',
  'team,Red,Star,Big Jet,,',
  'team\tRed:\tStar\tBig Jet',
  'team "Red": Star; Big Jet',
  'team Red: Star\nteam Red: Big Jet',
])('reads the team %j, anywhere in the file', (line) => {
  for (const text of [file(line), `${line}\n${file('')}`, `${file('')}\n${line}`]) {
    expect(parseScenario(text).teams).toEqual([{ name: 'Red', robots: ['Star', 'Big Jet'] }]);
  }
});

it.each(['Team 7: Robot War', 'Team Rocket', 'Walls: none in this one'])(
  'still passes over the title %j',
  (title) => {
    expect(checkScenario(`${title}\n${file('')}`)).toMatchObject({
      scenario: parseScenario(file('')),
      diagnostics: [],
    });
    expect(Object.keys(parseScenario(`${title}\n${file('')}`))).toEqual([
      'width',
      'height',
      'steps',
      'robots',
    ]);
  },
);

it('still reads robots of types called Wall and Team', () => {
  const types = { Wall: RoboCop, Team: RoboCop };
  const { robots, walls } = parseScenario(file('Wall 7 3 4\nTeam A 5 5\nwall: 6 6'), { types });
  expect([robots[0]!.type, robots[1]!.type, walls!.length]).toEqual(['Wall', 'Team', 1]);
});

it.each([
  ['wall: 4 0 to 4', 3, 'a wall is one cell, or two corners'],
  ['wall: 4.5 0', 3, 'in whole numbers'],
  ['wall: 4 1 to 4 9', 3, 'reaches (4, 9), outside the 12 x 9 field'],
  ['wall: -1 3', 3, 'reaches (-1, 3)'],
  ['wall: 0 0', 4, 'Star at (0, 0) is in a wall'],
  ['wall: 2 0 to 11 0\nwall: 0 1 to 11 8', 1, '3 robots on 2 free cells'],
  ['wall: 0 4 to 11 4\nMadbot M random 4', 4, 'row 4 has no cell left for M'],
  ['team Red: Star\nteam Red: Alpah', 4, 'did you mean Alpha?'],
  ['team Red: Star\nteam Blue: Star', 4, 'Star is already in team Red'],
  ['team Red:', 3, 'team Red has no robots'],
  ['team: Star', 3, "a team's name has 1 to"],
  ['team Alpha: Star', 3, 'two teams are named "Alpha"'],
])('refuses %j at line %i', (lines, line, words) => {
  const { scenario, diagnostics } = checkScenario(file(lines));
  expect([scenario, diagnostics.map((each) => each.line)]).toEqual([undefined, [line]]);
  expect(`${diagnostics[0]!.message} ${diagnostics[0]!.hint}`).toContain(words);
});
