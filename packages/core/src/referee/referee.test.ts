import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Battle, InputError, parseScenario, replayLines, resultOf } from '../index.ts';
import { Recording, Timeline } from '../viewing/index.ts';
import { BattleTracer, openTrace, parseReading, readGivenScenario } from './index.ts';
import { refereeTrace, traceLine } from './index.ts';

const DUEL = `@field 6 4
@enter Kidd Madbot 1 1
@enter Jet Terminator 4 2
@step 1
@turn Kidd
@fire Kidd 2 1
@turn Jet
@look Jet 4 2
@move Jet 3 2
@end
`;

const rulesIn = (trace: string, options = {}) =>
  refereeTrace(trace, options).findings.map(({ rule, line }) => `${rule} ${line}`);

function problemIn(trace: string) {
  try {
    refereeTrace(trace);
  } catch (error) {
    const { line, message } = (error as InputError).diagnostics[0]!;
    return `${line}: ${message}`;
  }
}

test('a finding tells where, who, what happened and what is required, with a picture', () => {
  expect(refereeTrace(DUEL.replace('Jet 3 2', 'Jet 2 3')).findings).toEqual([
    {
      ...{ rule: 'move', line: 9, step: 1, robot: 'Jet', count: 1 },
      message: 'Jet moves from (4, 2) to (2, 3).',
      requires: 'A move goes to one of the eight neighbouring cells.',
      picture: [
        '      0   1   2   3   4   5   6',
        '  0   .   .   .   .   .   .   #',
        '  1   .   K   .   .   .   .   #',
        '  2   .   .   .   .   J   .   #',
        '  3   .   .  [.]  .   .   .   #',
        '  4   #   #   #   #   #   #   #',
        'J Jet, K Kidd',
      ],
    },
  ]);
});

describe('a trace as programs print it', () => {
  const wrong = DUEL.replace('Kidd 2 1', 'Kidd 3 1');
  test.each<[string, (text: string) => string | Uint8Array]>([
    ['among other output', (text) => text.replaceAll('@', '|.@..@ .| me@ending.org @')],
    ['beside our name', (text) => text.replace('@end', 'Made for @robotwar\n@end')],
    ['in colour', (text) => text.replace(/@.*/g, '\x1b[1;31m$&\x1b[0m')],
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR', (text) => text.replaceAll('\n', '\r')],
    ['from PowerShell', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['with cells in brackets', (text) => text.replace(/(\d) (\d)$/gm, '($1, $2)')],
    ['with names in quotes', (text) => text.replaceAll('Jet', '"Big ""@end"" Jet"')],
    ['with types from typeid', (text) => text.replace('Madbot', '6MadBot')],
  ])('%s', (_, printed) => expect(rulesIn(printed(wrong) as string)).toEqual(['shots 6']));
});

test.each([
  [DUEL.replace('Jet 3 2', 'Jet 3'), '9: this event cannot be read: its Y is missing'],
  [DUEL.replace('Jet 3 2', 'Big Jet 3 2'), '9: this event cannot be read: its X is "Jet"'],
  [DUEL.replace('Kidd\n', 'Kidd '), '5: this event cannot be read: another event follows'],
  [DUEL.replace('turn Jet', 'turn Jett'), '7: no robot named "Jett" has entered'],
  [DUEL.slice(11), '1: @enter comes before @field'],
  [DUEL.replace('6 4', '6 0'), '1: a field cannot be 6 x 0'],
  ['Robot War\n', 'undefined: there is no trace in this file'],
])('a garbled trace gets a message at its line: %#', (trace, message) => {
  expect(problemIn(trace)).toContain(message);
});

test('a trace that is cut off anywhere lacks its end, and nothing else', () => {
  for (let length = DUEL.indexOf('@step'); length < DUEL.length - 1; length++) {
    const cut = DUEL.slice(0, length);
    expect(
      refereeTrace(cut).findings.map(({ rule }) => rule),
      cut,
    ).toEqual(['ending']);
  }
});

test('any events give a report or a message, and can be shown', () => {
  const name = fc.constantFrom('A', 'B', 'C');
  const type = fc.constantFrom(
    'RoboCop',
    'BlueThunder',
    'Terminator',
    'GenericRobot',
    'HideBot',
    'Own',
  );
  const cell = fc.tuple(fc.integer({ min: -2, max: 5 }), fc.nat(4)).map((pair) => pair.join(' '));
  const line = fc.oneof(
    fc.tuple(fc.constantFrom('turn', 'hide', 'scout', 'destruct'), name),
    fc.tuple(fc.constantFrom('look', 'move', 'fire', 'jump'), name, cell),
    fc.tuple(fc.constantFrom('kill', 'track'), name, name),
    fc.tuple(fc.constant('enter'), name, type, cell),
    fc.tuple(fc.constant('upgrade'), name, type),
    fc.tuple(fc.constant('step'), fc.nat(9)),
  );
  const start = ['@field 4 3', '@enter A RoboCop 0 0', '@enter B HideBot 1 1', '@enter C Own 2 2'];
  fc.assert(
    fc.property(fc.array(line, { maxLength: 80, size: 'max' }), (events) => {
      const trace = openTrace([...start, ...events.map((words) => `@${words.join(' ')}`), '@end']);
      const recording = new Recording(trace.header, trace.events());
      const timeline = new Timeline(recording);
      timeline.seekStep(Infinity);
      timeline.stepSummary();
      expect(recording.findings).toHaveLength(trace.report.findings.length);
      expect(timeline.state.robots.filter(({ lives }) => lives < 0)).toEqual([]);
    }),
  );
});

test('one reading must explain all of a trace, and a teacher may fix it', () => {
  const fromOne = DUEL.replace('Terminator 4 2', 'RoboTank 6 4').replace(
    /@look[^]*/,
    '@fire Jet 3 3\n@end',
  );
  expect(refereeTrace(fromOne)).toMatchObject({ legal: true, reading: { origin: '1' } });
  expect(rulesIn(fromOne, { reading: parseReading('Origin = 0') })).toEqual(['field 3']);
  expect(rulesIn(fromOne.replace('Madbot 1 1', 'RoboTank 0 0'))).toEqual(['field 3']);
  expect(() => parseReading('origin=2')).toThrow('write origin=0 or origin=1');
});

test('an added type is held to the field, and the report says what was not checked', () => {
  const laser = DUEL.replace('Terminator', 'LaserBot').replace(
    '@move Jet 3 2',
    '@kill Jet Kidd\n@move Jet 0 3',
  );
  expect(refereeTrace(laser)).toMatchObject({ legal: true });
  expect(refereeTrace(laser).unchecked[0]).toContain('LaserBot');
  expect(rulesIn(laser.replace('Jet 0 3', 'Jet 9 3'))).toEqual(['field 10']);
});

test('a robot that re-enters before the next turn has all its shells again', () => {
  const turns = (count: number, last = '') =>
    `@turn B\n@turn A\n@fire A 0 1\n${last}`.repeat(count);
  const start = '@field 9 9\n@enter A SemiAutoBot 0 0\n@enter B GenericRobot 8 8\n';
  const again = '@destruct A\n@enter A GenericRobot 0 0\n';
  const trace = `${start}${turns(3)}${turns(1, again)}${turns(9)}${turns(1, again)}@end`;
  expect(rulesIn(trace)).toEqual([]);
});

test('a trace in which nobody plays says that little was checked', () => {
  expect(refereeTrace('@field 4 4\n@end').unchecked).toContainEqual(
    expect.stringContaining('no robot has a turn'),
  );
});

test("a given scenario may have the author's types and another reading's positions", () => {
  const text = 'M by N : 4 6\nsteps: 1\nrobots: 3\nMadbot Kidd 1 1\nLaserBot Jet 4 2\n';
  const scenario = readGivenScenario(Buffer.from(text), 'input.txt');
  const report = refereeTrace(DUEL.replace('Terminator', 'LaserBot'), { scenario });
  expect(report.findings).toEqual([]);
  expect(() => readGivenScenario(Buffer.from('steps: 4'), 'input.txt')).toThrow(InputError);
});

const battleOf = (lines: string) =>
  new Battle(parseScenario(`M by N : 5 4\nsteps: 60\n${lines}`), { seed: 5 });
const robots = (...types: string[]) => types.map((type, n) => `${type} R${n} random\n`).join('');

test('a replay with an impossible move is blamed at its line, whoever moves', () => {
  const lines = [...replayLines(battleOf('Hunter A 0 0\nMadbot B 4 3\n'))];
  const index = lines.findIndex((line) => line.includes('"move"'));
  lines[index] = '{"type":"move","robot":0,"x":3,"y":0}\n';
  expect(rulesIn(lines.slice(0, index + 1).join(''))).toContain(`move ${index + 1}`);
});

test("a battle with walls or teams is not the assignment's, and is not blamed", () => {
  const extras = 'wall: 2 0 to 2 2\nteam Red: R0, R1\n';
  const battle = battleOf(extras + robots('Terminator', 'RoboTank', 'RoboCop', 'GenericRobot'));
  const report = refereeTrace([...replayLines(battle)].join(''));
  expect(report.findings).toEqual([]);
  expect(report.unchecked).toEqual([expect.stringContaining("not the assignment's")]);
});

test.each([
  robots('Terminator', 'RoboTank', 'RoboCop', 'Madbot', 'BlueThunder'),
  robots('GenericRobot', 'HideBot', 'JumpBot', 'TrackBot', 'ScoutBot'),
])('our own battle, opened as a trace, has the same standings: %#', (lines) => {
  const battle = battleOf(lines);
  const tracer = new BattleTracer(battle.header);
  const events = [...tracer.start(), ...[...battle.events()].flatMap((each) => tracer.add(each))];
  const shown = resultOf(openTrace(events.map(traceLine).join('').split('\n')));
  expect(shown).toEqual({ ...battleOf(lines).run(), seed: 0 });
});
