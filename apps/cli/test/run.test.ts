import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, PROGRAM, robotwar, robotwarJson, ROOT } from './program.ts';

const SMALL = 'M by N: 6 3\nsteps: 4\nMadbot Star 0 0\nBlueThunder Storm 5 2\n';
const ENDLESS = 'M by N: 60 60\nsteps: 10000000\nMadbot A 0 0\nMadbot B 50 50\n';
const DEMO = ['run', 'example:demo', '--seed', '5'];

describe('run', () => {
  it('gives the same battle for a seed, and another for another', () => {
    expect(robotwar(DEMO)).toEqual(robotwar(DEMO));
    expect(robotwar(DEMO).stdout).not.toBe(robotwar([...DEMO, '--seed', '6']).stdout);
  });

  it('draws the field with a boundary, axis numbers and a legend', () => {
    expect(robotwar(['run', '-', '--seed', '1'], { input: SMALL }).stdout).toContain(
      [
        '    0 1 2 3 4 5',
        '  +-------------+',
        '0 | S . . . . . |',
        '1 | . . . . . . |',
        '2 | . . . . . s |',
        '  +-------------+',
        ' S  Star   Madbot       3 lives  0 kills  at (0, 0)',
        ' s  Storm  BlueThunder  3 lives  0 kills  at (5, 2)',
        '',
        'Step 1',
      ].join('\n'),
    );
  });

  it.each([
    ['all', 5, true],
    ['actions', 2, true],
    ['kills', 0, false],
    ['result', 0, false],
  ])('--show %s draws %i fields', (show, fields, hasShots) => {
    const { stdout } = robotwar(['run', '-', '--show', show], { input: SMALL });
    expect(stdout.split('The field').length - 1).toBe(fields);
    expect(stdout.includes('Storm fires at (5, 1) and misses.')).toBe(hasShots);
    expect(stdout).toContain('Time is up after 4 steps');
  });

  it('prints a drawn seed in a command that repeats the battle', () => {
    const { stdout } = robotwar(['run', 'example:demo', '--lives', '4']);
    const [battle, command] = stdout.split('\nRepeat this battle: robotwar ');
    expect(robotwar(command!.trim().split(' ')).stdout).toBe(battle);
  });

  it('prints the promised JSON', () => {
    expect(robotwarJson(['run', '-', '--seed', '3', '--lives', '4'], { input: SMALL })).toEqual({
      seed: 3,
      steps: 4,
      reason: 'time-up',
      winner: null,
      robots: [
        { name: 'Star', type: 'Madbot', kills: 0, lives: 4, upgrades: 0, rank: 1 },
        { name: 'Storm', type: 'BlueThunder', kills: 0, lives: 4, upgrades: 0, rank: 1 },
      ],
    });
  });

  it('plays a lively demo without arguments or a terminal', () => {
    const { status, stdout } = robotwar([]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/joins the queue[^]*enters the field/);
    expect(
      robotwarJson(['odds', 'example:demo', '--seed', '1']).robots[0].upgrades.mean,
    ).toBeGreaterThan(0.5);
  });

  it('keeps escape codes in a name from the terminal', () => {
    const input = SMALL.replace('Star', 'St\x1b[2J\x9bar');
    for (const words of [
      ['run', '-'],
      ['run', '-', '--json'],
      ['check', '-'],
      ['odds', '-'],
    ]) {
      const { stdout } = robotwar(words, { input });
      expect(stdout).toContain('[2J');
      expect([stdout.includes('\x1b'), stdout.includes('\x9b')]).toEqual([false, false]);
    }
  });

  it('tells of a line that could be read two ways', () => {
    const { stderr } = robotwar(['run', '-'], {
      input: `Sniper Bob 1 1\n${SMALL}RoboCop Unit 3 1 2`,
    });
    expect(stderr).toMatch(/:1:1: note: .*as a title[^]*:6:9: note: .*the name "Unit 3"/);
  });

  it("reports a robot's rejected promise without a stack trace", () => {
    const cwd = folderWith({
      'a.js': `import { Madbot } from '@robotwar/core';
        export class Late extends Madbot { onFire() { Promise.reject(new Error('oops')); } }`,
    });
    const { status, stderr } = robotwar(['run', '-', '--robot', 'a.js'], {
      cwd,
      input: `${SMALL}Late L 3 0`,
    });
    expect([status, stderr]).toEqual([1, 'error: oops\n']);
  });

  it('ends quietly when the reader goes away', async () => {
    const child = spawn(process.execPath, [PROGRAM, 'run', '-', '--show', 'all']);
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    child.stdin.end(ENDLESS);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
  });
});

describe('output files', () => {
  it('the log is --show all, and the replay prints the same battle', () => {
    const cwd = folderWith();
    const live = robotwar([...DEMO, '--log', 'log.txt', '--replay', 'r.jsonl'], { cwd });
    expect(readFileSync(join(cwd, 'log.txt'), 'utf8')).toBe(
      robotwar([...DEMO, '--show', 'all']).stdout,
    );
    expect(robotwar(['run', 'r.jsonl'], { cwd })).toEqual(live);
    expect(robotwarJson(['run', 'r.jsonl'], { cwd })).toEqual(robotwarJson(DEMO));
    expect(robotwar(['run', 'r.jsonl', '--seed', '6'], { cwd }).stderr).toContain(
      'recorded with --seed 5',
    );

    writeFileSync(join(cwd, 'cut.jsonl'), readFileSync(join(cwd, 'r.jsonl')).subarray(0, 5000));
    const cut = robotwar(['run', 'cut.jsonl'], { cwd });
    expect(cut).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^cut.jsonl:\d+: warning: .*cut off/),
    });
    expect(cut.stdout).toContain('The record stops in step');
  });

  it.each([
    ['--log', 'a.txt'],
    ['--replay', './a.txt'],
    ['--log', 'link.txt'],
    ['--log', 'b', '--replay', './b'],
    ['--log', 'b', '--replay', 'no/such/folder'],
  ])('refuses %s %s %s and leaves all as it was', (...words) => {
    const cwd = folderWith({ 'a.txt': SMALL });
    linkSync(join(cwd, 'a.txt'), join(cwd, 'link.txt'));
    expect(robotwar(['run', 'a.txt', ...words], { cwd })).toMatchObject({ status: 2, stdout: '' });
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe(SMALL);
    expect(readdirSync(cwd).sort()).toEqual(['a.txt', 'link.txt']);
  });

  it('Ctrl-C stops even a robot that loops, and keeps the old file', async () => {
    const cwd = folderWith({
      'a.txt': `${ENDLESS}Stuck C 9 9`,
      'r.jsonl': 'old',
      's.js': `import { Madbot } from '@robotwar/core';
        export class Stuck extends Madbot { onFire() { while (this.step > 999); } }`,
    });
    const child = spawn(
      process.execPath,
      [PROGRAM, 'run', 'a.txt', '--robot', 's.js', '--replay', 'r.jsonl'],
      {
        cwd,
      },
    );
    await once(child.stdout.resume(), 'data');
    child.kill('SIGINT');
    expect((await once(child, 'close'))[1]).toBe('SIGINT');
    expect(readdirSync(cwd).sort()).toEqual(['a.txt', 'r.jsonl', 's.js']);
    expect(readFileSync(join(cwd, 'r.jsonl'), 'utf8')).toBe('old');
  });
});

describe('check', () => {
  it('prints the promised JSON', () => {
    expect(
      robotwarJson(['check', '-'], { input: 'M x N 4 5\nturns: 9\nMADBOT Mad Max 2 Random' }),
    ).toEqual({
      width: 4,
      height: 5,
      steps: 9,
      robots: [{ type: 'Madbot', name: 'Mad Max', x: 2, y: 'random' }],
    });
  });

  it.each(readdirSync(join(ROOT, 'examples/scenarios')))(
    'accepts %s, also by its short name',
    (name) => {
      const scenario = robotwarJson(['check', `examples/scenarios/${name}`]);
      expect(robotwarJson(['check', `example:${name.replace('.txt', '')}`])).toEqual(scenario);
    },
  );
});

it.each([
  [['run', 'missing.txt'], 'missing.txt: error: cannot read it: there is no such file'],
  [['run', '.'], 'it is a folder'],
  [['run', 'example:nope'], 'the examples are demo'],
  [['check', 'bad.txt'], 'bad.txt:4:19: error: Storm at (6, 2) is outside'],
  [['odds', 'bad.txt', '--json'], 'bad.txt:4:19'],
  [['run', 'bad.txt', '--seed', '1.5'], 'Give a whole number'],
  [['run', 'bad.txt', '--show', 'x'], 'all, actions, kills, result'],
  [['odds', 'bad.txt', '--battles', '0'], 'Give a whole number'],
  [['runn'], 'Did you mean run?'],
  [['run'], "missing required argument 'file'"],
])('%j exits with 2 and a plain message', (words, message) => {
  const cwd = folderWith({ 'bad.txt': SMALL.replace('5 2', '6 2') });
  const { status, stdout, stderr } = robotwar(words, { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it('every command has help with examples, and the program has a version', () => {
  const commandsOf = (words: string[]): string[][] => {
    const { stdout } = robotwar([...words, '--help']);
    expect(stdout, words.join(' ')).toContain('Examples:');
    const names =
      /Commands:\n([^]*?)\n\n/.exec(stdout)?.[1]!.match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
    return [words, ...names.flatMap((name) => commandsOf([...words, name]))];
  };
  expect(commandsOf([]).length).toBeGreaterThan(6);
  expect(robotwar(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
