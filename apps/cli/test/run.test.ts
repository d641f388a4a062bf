import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { PROGRAM, ROOT } from './program.ts';

const SMALL = 'M by N: 6 3\nsteps: 4\nMadbot Star 0 0\nBlueThunder Storm 5 2\n';
const ENDLESS = 'M by N: 60 60\nsteps: 10000000\nMadbot A 0 0\nMadbot B 50 50\n';
const DEMO = ['run', 'example:demo', '--seed', '5'];

describe('run', () => {
  it('gives the same battle for a seed, and another for another', async () => {
    expect(await runCommand(DEMO)).toEqual(await runCommand(DEMO));
    expect((await runCommand(DEMO)).stdout).not.toBe(
      (await runCommand([...DEMO, '--seed', '6'])).stdout,
    );
  });

  it('draws the field with a boundary, axis numbers and a legend', async () => {
    expect((await runCommand(['run', '-', '--seed', '1'], { input: SMALL })).stdout).toContain(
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
  ])('--show %s draws %i fields', async (show, fields, hasShots) => {
    const { stdout } = await runCommand(['run', '-', '--show', show], { input: SMALL });
    expect(stdout.split('The field').length - 1).toBe(fields);
    expect(stdout.includes('Storm fires at (5, 1) and misses.')).toBe(hasShots);
    expect(stdout).toContain('Time is up after 4 steps');
  });

  it('prints a drawn seed in a command that repeats the battle', async () => {
    const { stdout } = await runCommand(['run', 'example:demo', '--lives', '4']);
    const [battle, command] = stdout.split('\nRepeat this battle: robotwar ');
    expect((await runCommand(command!.trim().split(' '))).stdout).toBe(battle);
  });

  it('prints the promised JSON', async () => {
    expect(await runJson(['run', '-', '--seed', '3', '--lives', '4'], { input: SMALL })).toEqual({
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

  it('plays a lively demo without arguments or a terminal', async () => {
    const { status, stdout } = await runCommand([]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/joins the queue[^]*enters the field/);
    expect(
      (await runJson(['odds', 'example:demo', '--seed', '1'])).robots[0].upgrades.mean,
    ).toBeGreaterThan(0.5);
  });

  it('keeps escape codes in a name from the terminal', async () => {
    const input = SMALL.replace('Star', 'St\x1b[2J\x9bar');
    for (const words of [
      ['run', '-'],
      ['run', '-', '--json'],
      ['check', '-'],
      ['odds', '-'],
    ]) {
      const { stdout } = await runCommand(words, { input });
      expect(stdout).toContain('[2J');
      expect([stdout.includes('\x1b'), stdout.includes('\x9b')]).toEqual([false, false]);
    }
  });

  it('tells of a line that could be read two ways', async () => {
    const { stderr } = await runCommand(['run', '-'], {
      input: `Sniper Bob 1 1\n${SMALL}RoboCop Unit 3 1 2`,
    });
    expect(stderr).toMatch(/:1:1: note: .*as a title[^]*:6:9: note: .*the name "Unit 3"/);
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
  it('the log is --show all, and the replay prints the same battle', async () => {
    const cwd = folderWith();
    const live = await runCommand([...DEMO, '--log', 'log.txt', '--replay', 'r.jsonl'], { cwd });
    expect(readFileSync(join(cwd, 'log.txt'), 'utf8')).toBe(
      (await runCommand([...DEMO, '--show', 'all'])).stdout,
    );
    expect(await runCommand(['run', 'r.jsonl'], { cwd })).toEqual(live);
    expect(await runJson(['run', 'r.jsonl'], { cwd })).toEqual(await runJson(DEMO));
    expect((await runCommand(['run', 'r.jsonl', '--seed', '6'], { cwd })).stderr).toContain(
      'recorded with --seed 5',
    );

    writeFileSync(join(cwd, 'cut.jsonl'), readFileSync(join(cwd, 'r.jsonl')).subarray(0, 5000));
    const cut = await runCommand(['run', 'cut.jsonl'], { cwd });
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
  ])('refuses %s %s %s and leaves all as it was', async (...words) => {
    const cwd = folderWith({ 'a.txt': SMALL });
    linkSync(join(cwd, 'a.txt'), join(cwd, 'link.txt'));
    expect(await runCommand(['run', 'a.txt', ...words], { cwd })).toMatchObject({
      status: 2,
      stdout: '',
    });
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe(SMALL);
    expect(readdirSync(cwd).sort()).toEqual(['a.txt', 'link.txt']);
  });

  it.each(['--log', '--replay', '--trace'])(
    "a duel's %s never replaces its arena",
    async (flag) => {
      const cwd = folderWith({ 'a.txt': SMALL });
      const words = ['duel', 'Hunter', 'RoboCop', '--arena', 'a.txt', flag, 'a.txt'];
      expect((await runCommand(words, { cwd })).stderr).toContain(
        'would overwrite the input a.txt',
      );
      expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe(SMALL);
    },
  );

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
  it('prints the promised JSON', async () => {
    expect(
      await runJson(['check', '-'], { input: 'M x N 4 5\nturns: 9\nMADBOT Mad Max 2 Random' }),
    ).toEqual({
      width: 4,
      height: 5,
      steps: 9,
      robots: [{ type: 'Madbot', name: 'Mad Max', x: 2, y: 'random' }],
    });
  });

  it.each(readdirSync(join(ROOT, 'examples/scenarios')))(
    'accepts %s, also by its short name',
    async (name) => {
      const scenario = await runJson(['check', `examples/scenarios/${name}`]);
      expect(await runJson(['check', `example:${name.replace('.txt', '')}`])).toEqual(scenario);
    },
  );
});

it.each([
  [['run', 'missing.txt'], 'missing.txt: error: cannot read it: there is no such file'],
  [['check', 'a.ts'], 'try a robot with robotwar tournament'],
  [['run', '.'], 'it is a folder'],
  [['run', 'example:nope'], 'the examples are demo'],
  [['check', 'bad.txt'], 'bad.txt:4:19: error: Storm at (6, 2) is outside'],
  [['odds', 'bad.txt', '--json'], 'bad.txt:4:19'],
  [['run', 'bad.txt', '--seed', '1.5'], 'Give a whole number'],
  [['run', 'bad.txt', '--show', 'x'], 'all, actions, kills, result'],
  [['odds', 'bad.txt', '--battles', '0'], 'Give a whole number'],
  [['runn'], 'Did you mean run?'],
  [['run'], "missing required argument 'file'"],
])('%j exits with 2 and a plain message', async (words, message) => {
  const cwd = folderWith({ 'bad.txt': SMALL.replace('5 2', '6 2'), 'a.ts': 'export {};' });
  const { status, stdout, stderr } = await runCommand(words, { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it('every command has help with examples, and the program has a version', async () => {
  const commandsOf = async (words: string[]): Promise<string[][]> => {
    const { stdout } = await runCommand([...words, '--help']);
    expect(stdout, words.join(' ')).toContain('Examples:');
    expect(stdout.split('Examples:')[0], words.join(' ')).not.toMatch(/.{81}/);
    const names =
      /Commands:\n([^]*?)\n\n/.exec(stdout)?.[1]!.match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
    const commands = [words];
    for (const name of names) commands.push(...(await commandsOf([...words, name])));
    return commands;
  };
  expect((await commandsOf([])).length).toBeGreaterThan(6);
  expect((await runCommand(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

const MARKING = 'entry given forbid sheet column out-of groups overrides seed jobs shard out json';

it.each([
  ['mark', `${MARKING} simulators team arena edition reading`],
  ['wumpus mark', `${MARKING} tries worlds-from`],
  ['contest', 'out entry given forbid team arena seed jobs json'],
  ['wumpus contest', 'out entry given forbid tries seed jobs json'],
  ['tournament', 'against until-decided team no-sandbox csv shard'],
  ['referee', 'scenario edition reading seed json'],
  ['run', 'trace replay log show'],
  ['lesson', 'cpp python hint'],
])('the help of %s has its options', async (command, names) => {
  const { stdout } = await runCommand([...command.split(' '), '--help']);
  expect(stdout.match(/(?<=^ {2}--)\S+/gm)).toEqual(expect.arrayContaining(names.split(' ')));
});
