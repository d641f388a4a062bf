import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkScenario, parseScenario } from './parse-scenario.ts';

const CLEAN =
  'M by N : 40 50\nsteps: 300\nrobots: 2\nMadbot Kïdd 3 6\nBlueThunder Beta random random\n';
const EXPECTED = {
  width: 40,
  height: 50,
  steps: 300,
  robots: [
    { type: 'Madbot', name: 'Kïdd', x: 3, y: 6 },
    { type: 'BlueThunder', name: 'Beta', x: 'random', y: 'random' },
  ],
};
const swap = (from: string | RegExp, to: string) => CLEAN.replace(from, to);
const withRobots = (...lines: string[]) => `M by N: 10 20\nsteps: 5\n${lines.join('\n')}`;

describe('a file as people write it reads as the clean one', () => {
  it.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ...['M by N:', 'MbyN:', 'M x N', 'm BY n   =', 'M×N:', 'Size:'].map((key): [string, string] => [
      key,
      swap('M by N :', key),
    ]),
    ...['40x50', '40 by 50', '40,50', '40, 50', '(40, 50)'].map((size): [string, string] => [
      size,
      swap('40 50', size),
    ]),
    ...['Steps:', 'steps :', 'turns:', 'STEPS'].map((key): [string, string] => [
      key,
      swap('steps:', key),
    ]),
    ['no space', swap('steps: ', 'steps:')],
    ['Robots:', swap('robots', 'Robots')],
    ['no count', swap('robots: 2\n', '')],
    ['a bare robots:', swap('robots: 2', 'robots:')],
    [
      'headers last',
      CLEAN.split('\n').toReversed().slice(1, 3).reverse().join('\n') +
        '\nrobots: 2\nsteps: 300\nM by N: 40 50',
    ],
    ['CRLF', swap(/\n/g, '\r\n')],
    ['CR', swap(/\n/g, '\r')],
    ['a byte-order mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(CLEAN, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['tabs', swap(/ /g, '\t')],
    ['commas', swap(/ /g, ',')],
    ['aligned columns', swap(/ /g, '    ')],
    ['no-break spaces', swap(/ /g, '\u00a0')],
    ['blank lines and trailing spaces', swap(/\n/g, '  \n\n')],
    ['no final newline', CLEAN.trim()],
    ['comments', `# one\n// two\n${swap(/\n/g, ' # three\n').replace('6 #', '6//')}`],
    ['a title', `Robot War 2024\nRoboCop vs Terminator\n=====\n${CLEAN}`],
    ['a title like a robot', `Champions League 2024 25\n${CLEAN}`],
    ['a title like a header', `Robots: the final battle\n${CLEAN}`],
    ['column captions', swap('Madbot', 'Type Name X Y\nMadbot')],
    ['letter case', swap('Madbot', 'MadBot').replace('BlueThunder', 'BLUETHUNDER')],
    ['a type in two words', swap('BlueThunder', 'Blue Thunder')],
    ['a single Random', swap('random random', 'Random')],
    ['brackets', swap('3 6', '(3, 6)')],
  ])('%s', (_, source) => {
    expect(parseScenario(source)).toEqual(EXPECTED);
  });

  it.each([
    ['RoboCop RC01_Star 2 random', { name: 'RC01_Star', x: 2, y: 'random' }],
    ['RoboCop Big  Bad Wolf random 19', { name: 'Big Bad Wolf', x: 'random', y: 19 }],
    ['UltimateRobot 鉄人28号 0 0', { type: 'UltimateRobot', name: '鉄人28号' }],
    ['Terminator RoboCop 1 2', { type: 'Terminator', name: 'RoboCop' }],
    ['RoboCop Unit 7 1 2', { name: 'Unit 7', x: 1, y: 2 }],
    ['RoboCop R#1 1 2# note', { name: 'R#1', y: 2 }],
    ['RoboCop "Doe, J" 1 2', { name: 'Doe, J' }],
    ['RoboCop "Unit #1 // 2" 1 2 # "note"', { name: 'Unit #1 // 2' }],
    ['RoboCop __proto__ 1 2', { name: '__proto__' }],
  ])('%s', (line, robot) => {
    expect(parseScenario(withRobots(line)).robots).toMatchObject([robot]);
  });

  it('reads thousands separators, and the stated limits', () => {
    const robots = Array.from({ length: 50_000 }, (_, index) => `Madbot M${index} random`).join(
      '\n',
    );
    expect(parseScenario(`M by N: 4,000 x 4,000\nsteps: 10,000,000\n${robots}`)).toMatchObject({
      width: 4000,
      height: 4000,
      steps: 1e7,
    });
  });
});

describe('a file that is read with a remark', () => {
  it.each([1, 3])('has "robots: %i" above two robots', (count) => {
    const { scenario, diagnostics } = checkScenario(swap('robots: 2', `robots: ${count}`));
    expect(scenario).toEqual(EXPECTED);
    const message = expect.stringMatching(`says ${count} robots?, but the file lists 2`);
    expect(diagnostics).toMatchObject([{ severity: 'warning', line: 3, message }]);
  });

  it.each([' ', ',', '\t'])('gives no types, with %j between its words', (gap) => {
    const lines = ['Name X Y', 'Kidd 3 6', 'Tank random', 'Jet 2 random'];
    const text = withRobots(...lines.map((line) => line.replaceAll(' ', gap)));
    const { scenario, diagnostics } = checkScenario(text);
    expect(scenario?.robots).toEqual([
      { type: 'GenericRobot', name: 'Kidd', x: 3, y: 6 },
      { type: 'GenericRobot', name: 'Tank', x: 'random', y: 'random' },
      { type: 'GenericRobot', name: 'Jet', x: 2, y: 'random' },
    ]);
    const message = expect.stringContaining('every robot is a GenericRobot');
    expect(diagnostics).toMatchObject([{ severity: 'note', line: 4, message }]);
  });

  it('does not take a misspelt type for a name', () => {
    expect(checkScenario(withRobots('Termnator 3 6')).scenario).toBeUndefined();
  });
});

describe('a mistake gets its line, the cause and a hint', () => {
  it.each([
    [
      withRobots('RoboCop A 30 30'),
      3,
      'outside the 10 x 20 field',
      /^x runs from 0 to 9 and y from 0 to 19\.$/,
    ],
    [withRobots('RoboCop A 15 5'), 3, 'outside', 'axes swapped, as "5 15"'],
    [withRobots('RoboCop A 10 20'), 3, 'outside', 'counted from 1; counted from 0 it is "9 19"'],
    [withRobots('RoboCop A -1 random'), 3, 'outside', '0 to 9'],
    [withRobots('Kidd 3 6', 'RoboCop A 1 1'), 3, 'no robot type', 'type, name, x and y'],
    [withRobots('RoboCop 3 6'), 3, 'no name', 'type, name'],
    [withRobots('RoboCop A'), 3, 'no position', 'random'],
    [withRobots('RoboCop A 3'), 3, '"3" is not a position', 'whole number'],
    [withRobots('RoboCop A 2.5 random'), 3, '"2.5 random" is not a position', 'whole number'],
    [withRobots('RoboCop A randon random'), 3, 'not a position', 'random'],
    [
      withRobots('Termnator A 1 1'),
      3,
      'unknown robot type "Termnator"',
      'did you mean Terminator?',
    ],
    [withRobots('constructor A 1 1'), 3, 'unknown robot type', 'the types are RoboCop'],
    [`Madbott Z 1 1\n${withRobots('RoboCop A 2 2')}`, 1, 'unknown robot type', 'Madbot'],
    [withRobots('MovingRobot A 1 1'), 3, 'is an abstract class', 'GenericRobot'],
    [withRobots('ArmorBot A 1 1'), 3, 'it is not built in', 'class ArmorBot extends'],
    [
      withRobots('RoboCop A 1 1', 'Madbot B 1 1'),
      4,
      'both on the cell (1, 1) (the other is on line 3)',
      'move one',
    ],
    [withRobots('RoboCop A 1 1', 'Madbot A 2 2'), 4, 'two robots are named "A"', 'rename'],
    [swap('40 50', '1 1').replace('3 6', 'random'), 1, 'more robots than cells', 'enlarge'],
    [
      'M by N: 9 1\nsteps: 1\nMadbot A 2 0\nMadbot B 2 random',
      4,
      'column 2 has no cell left',
      'move it',
    ],
    [withRobots(), 1, 'no robots', 'add a line'],
    [swap('steps: 300\n', ''), 1, 'steps is missing', 'steps: 300'],
    [swap('M by N : 40 50\n', ''), 1, 'size is missing', 'M by N'],
    [swap('300', 'many'), 2, 'one whole number, not "many"', 'steps: 300'],
    [swap('300', '1.000'), 2, 'one whole number', 'steps: 300'],
    [swap('40 50', '40'), 1, 'two whole numbers', 'M by N'],
    [`${CLEAN}steps: 5`, 6, 'line 2 has already given', 'keep one'],
    [
      `${swap('robots: 2', '')}Good luck`,
      6,
      'neither a header nor a robot',
      'a comment starts with #',
    ],
    [swap('40 50', '4001 50'), 1, 'cannot be 4001 x 50', 'limit of 4,000'],
    [swap('300', '10000001'), 2, 'cannot last', 'limit of 10,000,000'],
    [swap('robots: 2', 'robots: 50001'), 3, 'limit of 50,000', 'fewer'],
    [withRobots(`RoboCop ${'n'.repeat(101)} 1 1`), 3, '1 to 100 characters', 'short'],
    ['', 1, 'empty', 'starts like'],
    ['0 1 2 3 1 1', 1, 'not a scenario', 'starts like'],
    ['PK\x03\x04\x14', 1, 'not a plain text file', '.txt'],
  ])('case %#', (text, line, cause, hint) => {
    const { scenario, diagnostics } = checkScenario(text);
    expect(scenario).toBeUndefined();
    expect(diagnostics).toHaveLength(1);
    expect(diagnostics[0]).toMatchObject({ line, message: expect.stringContaining(cause) });
    expect(diagnostics[0]!.hint).toMatch(hint);
  });

  it('all at once, with a caret, and with control characters spelled out', () => {
    const text = withRobots('robots: 4', 'RoboKop A\x1b[2J 1 1', 'Madbot B 99 0');
    expect(() => parseScenario(text, { file: 'a.txt' })).toThrow(
      [
        'a.txt:3:1: error: this line says 4 robots, but the file lists 2',
        ' 3 | robots: 4',
        '   | ^^^^^^^^^',
        '  hint: write "robots: 2", or leave this line out',
        '',
        'a.txt:4:1: error: unknown robot type "RoboKop"',
        ' 4 | RoboKop A\\x1b[2J 1 1',
        '   | ^^^^^^^',
        '  hint: did you mean RoboCop?',
        '',
        'a.txt:5:10: error: B at (99, 0) is outside the 10 x 20 field',
        ' 5 | Madbot B 99 0',
        '   |          ^^^^',
      ].join('\n'),
    );
  });

  it('whatever is done to the file', () => {
    fc.assert(
      fc.property(
        fc.nat(CLEAN.length),
        fc.nat(9),
        fc.string({ unit: 'binary' }),
        (at, cut, junk) => {
          const { scenario, diagnostics } = checkScenario(
            CLEAN.slice(0, at) + junk + CLEAN.slice(at + cut),
          );
          expect(scenario === undefined).toBe(
            diagnostics.some(({ severity, line }) => severity === 'error' && line! >= 1),
          );
        },
      ),
      { numRuns: 1000 },
    );
  });
});
