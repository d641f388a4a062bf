import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { robotwar } from './program.ts';
import { KEYS, openTerminal } from './tui-terminal.ts';

const DEMO = ['example:demo', '--seed', '7'];

/** Starts `watch`, paused at the start. */
async function watch(words: string[], options?: Parameters<typeof openTerminal>[1]) {
  const terminal = openTerminal(['watch', ...words], options);
  await terminal.shows(/Playing|The end/);
  await terminal.press(`${KEYS.left}${KEYS.home}`, /Paused.*step +0 of [\d,]+\n/);
  return terminal;
}

/** The left panel's rows. */
const fieldOf = (screen: string) => (screen.match(/^│[^│]*/gm) ?? []).join('\n');

test('a battle plays by itself, and ends with its standings and its command', async () => {
  const { steps, winner, robots } = await runJson(['run', ...DEMO]);
  const terminal = openTerminal(['watch', ...DEMO], { env: { CI: 'true' } });
  await terminal.shows(/Playing 4\/s.*step +[1-9]/);
  const screen = await terminal.press('+++++', /The end 128\/s/);
  expect(screen).toContain(`step ${steps} of ${steps}`);
  expect(screen).toContain(`${winner} is the last robot left`);
  expect(screen).toContain('Repeat this battle: robotwar watch example:demo --seed 7');
  for (const { rank, name, kills } of robots) {
    expect(screen).toMatch(new RegExp(`${rank} . ${name} .* ${kills} ( - |[●○]{3})│`));
  }
  expect(await terminal.finish()).toEqual({ status: 0, text: '' });
  // Erasing the screen is what flickers, and erasing the scrollback loses it.
  for (const erase of ['[2J', '[3J', '[2K']) expect(terminal.output()).not.toContain(erase);
});

test('keys move by steps, turns and kills, and the field shows what happens', async () => {
  const terminal = await watch(DEMO, { env: { NO_COLOR: '1' } });
  await terminal.press('p', 'There is no earlier kill.');
  expect(await terminal.press('.', 'Star moves to')).not.toContain('Sheriff moves to');
  await terminal.press('.', 'Sheriff moves to');
  await terminal.press(',', /Star fires.*\n Paused/);

  const kill = await terminal.press('nn', 'Beta destroys Kidd at (9, 6)');
  expect(kill.split('\n')[8]).toMatch(/^│.{18}\*\*\*/);
  expect(kill).toMatch(/Kidd +Madbot +♥♥ +0 ○○○/);
  expect(kill).toMatch(/Beta +BlueThunder +♥♥♥ +1 ●○○/);
  expect(kill).toContain('Queue: Kidd');
  expect(fieldOf(kill)).toContain('×');
  const entry = await terminal.press(KEYS.right + KEYS.right, /step +5 of/);
  expect(fieldOf(entry)).toContain('(K)');
  await terminal.press(KEYS.left, /step +4 of/);
  const last = Number(/of (\d+)\n/.exec(entry)![1]);
  await terminal.press('5', `${Math.round(last / 2)} of ${last}`);
  await terminal.press(KEYS.end, 'Standings');
  await terminal.press('n', 'There is no later kill.');
  await terminal.press(KEYS.home, /step +0 of/);
  let screen = '';
  for (let step = 1; !screen.includes('upgrades to'); step++) {
    screen = await terminal.press(KEYS.right, new RegExp(`step +${step} of`));
  }
  expect(fieldOf(screen)).toMatch(/\^\w\^/);
  await terminal.press('?', "through the robot's eyes");
  await terminal.press(KEYS.escape, 'Paused');
  expect(terminal.output()).not.toMatch(/\[\d+m/);
});

test('a selected robot is followed, has its own log, and shows what it has seen', async () => {
  const terminal = await watch(DEMO);
  await terminal.press(KEYS.right.repeat(12), /step 12 of/);
  expect(fieldOf(await terminal.press(KEYS.tab, /─ Star \(\d+, \d+\)/))).toContain('[S]');
  const log = (await terminal.press('f', 'Events of Star')).match(/^ +\d+ .*/gm)!;
  expect(log.length).toBeGreaterThan(4);
  for (const line of log) expect(line).toContain('Star');

  const sight = fieldOf(await terminal.press('e', 'What Star has seen'));
  expect(sight.match(/[A-Za-z]/g)).toEqual(['S']);
  for (const shade of '▓▒░') expect(sight).toContain(shade);
  expect(fieldOf(await terminal.press(']]]]', 'What Beta has seen'))).not.toMatch(/[▓▒░]/);
  await terminal.press(KEYS.escape, 'Field 18 x 11');
});

test('a field of 80 x 50 fits a small window, scrolls at full scale and follows a resize', async () => {
  const cwd = folderWith({
    'wide.txt': 'M by N : 80 50\nsteps: 50\nMadbot North 0 0\nMadbot South 79 49\n',
  });
  const terminal = await watch(['wide.txt'], { cwd });
  const marksIn = (screen: string) => fieldOf(screen).match(/[NS]/g)?.join('');
  expect(marksIn(await terminal.shows('reduced'))).toBe('NS');
  expect(marksIn(await terminal.press('z]', 'x 0-19, y 0-13'))).toBe('N');
  expect(marksIn(await terminal.press('lj', 'x 5-24, y 4-17'))).toBeUndefined();
  expect(marksIn(await terminal.press(']', 'x 60-79, y 36-49'))).toBe('S');

  terminal.resize(200, 60);
  const large = await terminal.shows(/^(.*\n){59} space/);
  expect(fieldOf(large).match(/[·NS]/g)).toHaveLength(80 * 50);
  terminal.resize(20, 5);
  await terminal.shows('Make the window');
  terminal.resize(44, 16);
  await terminal.shows(/South \(79, 49\)[^]*\n.*q quit$/);
  expect((await terminal.finish()).text).toMatch(/^Repeat this battle: robotwar watch wide/);
  expect(terminal.output()).not.toContain('[3J');
});

test('saving never overwrites, a new seed is another battle, and the replay opens', async () => {
  const cwd = folderWith({ 'demo-seed7.jsonl': 'mine' });
  const terminal = await watch(DEMO, { cwd });
  await terminal.press('s', 'Saved demo-seed7-2.jsonl');
  await terminal.press('r', /seed (?!7\b)\d+[^]*Playing/);
  expect((await terminal.finish()).text).toContain('Saved demo-seed7-2.jsonl');
  await runCommand(['run', ...DEMO, '--replay', 'run.jsonl'], { cwd });
  const textOf = (name: string) => readFileSync(join(cwd, name), 'utf8');
  expect(textOf('demo-seed7.jsonl')).toBe('mine');
  expect(textOf('demo-seed7-2.jsonl')).toBe(textOf('run.jsonl'));
  expect(readdirSync(cwd)).toHaveLength(3);

  const replay = await watch(['demo-seed7-2.jsonl'], { cwd });
  await replay.press('r', 'A replay has one seed');
  await replay.press(KEYS.end, /Standings[^]*robotwar watch demo-seed7-2.jsonl/);
});

function replayOf(names: string[], events: (object | string)[]) {
  const robots = names.map((name, x) => ({ type: 'Madbot', name, x, y: 0 }));
  const scenario = { width: 9, height: 9, steps: 9, robots };
  const header = { scenario, seed: 1, rules: { lives: 3 }, finalTypes: [] };
  return [
    { format: 'robotwar-replay', version: 1, ...header },
    ...names.map((_, robot) => ({ type: 'enter', robot, x: robot, y: 0 })),
    ...events,
  ]
    .map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`)
    .join('');
}
const steps = (...numbers: number[]) => numbers.map((step) => ({ type: 'step', step }));

test('wide characters and escape codes neither break the layout nor reach the terminal', async () => {
  const names = ['机器人'.repeat(20), 'Zoe\u0308\u200b', '\x1b]0;title\x07\x1b[2J'];
  const events = [
    { type: 'say', robot: 0, text: '\x1b[31mred\x9b2J' },
    { type: 'fault', robot: 1, message: 'out of range' },
  ];
  const cwd = folderWith({
    'odd.jsonl': replayOf(names, [...steps(1), ...events, ...steps(2, 3)]),
  });
  const terminal = await watch(['odd.jsonl'], { cwd });
  const screen = await terminal.press(`${KEYS.right}]`, />. 机器人/);
  expect(screen).toContain('\\x1b[31mred\\x9b2J');
  expect(screen).toContain('faults, which ends its turn: out of range');
  for (let row = 1; row <= 11; row++) expect(terminal.characterAt(79, row)).toMatch(/[╮│╯]/);
  for (const code of ['\x1b]', '\x07', '\x9b', '\x1b[2J']) {
    expect(terminal.output()).not.toContain(code);
  }
});

test('a replay that is cut off or damaged plays as far as it goes, and says so', async () => {
  const cwd = folderWith({
    'cut.jsonl': replayOf(['A', 'B'], steps(1, 2)),
    'damaged.jsonl': replayOf(['A', 'B'], [...steps(1, 2), 'oops', ...steps(3)]),
  });
  const cut = openTerminal(['watch', 'cut.jsonl'], { cwd });
  await cut.shows('This replay is cut off in step 2.');
  expect(await cut.finish()).toMatchObject({ status: 0, text: expect.stringContaining('cut off') });
  const damaged = openTerminal(['watch', 'damaged.jsonl'], { cwd });
  await damaged.shows('Stopped in step 2: damaged.jsonl:6: error');
  expect(await damaged.finish()).toMatchObject({
    status: 2,
    text: expect.stringMatching(/^damaged.jsonl:6: error/),
  });
});

test('keys still work while a long battle is being recorded', async () => {
  const robots = Array.from({ length: 99 }, (_, n) => `BlueThunder B${n} ${3 * n} 0\n`).join('');
  const cwd = folderWith({ 'long.txt': `M by N : 300 300\nsteps: 10000000\n${robots}` });
  const terminal = openTerminal(['watch', 'long.txt'], { cwd });
  await terminal.shows('of up to 10,000,000');
  await terminal.press('n', 'Recording…');
  await terminal.press(KEYS.home, /Paused.*step +0 of up to/);
  expect((await terminal.finish(KEYS.ctrlC)).status).toBe(130);
});

test('a bad file is reported before the screen opens', async () => {
  const cwd = folderWith({ 'bad.txt': 'M by N : 5 5\nsteps: 9\nMadbot A 7 7\nMadbot B 1 1\n' });
  const terminal = openTerminal(['watch', 'bad.txt'], { cwd });
  expect(await terminal.finish('')).toMatchObject({
    status: 2,
    text: expect.stringMatching(/^bad.txt:3/),
  });
  expect(terminal.output()).not.toContain('\x1b');
});

test('without a terminal, or on a dumb one, it prints what run prints', async () => {
  const printed = robotwar(['run', ...DEMO]);
  expect(robotwar(['watch', ...DEMO])).toEqual(printed);
  const dumb = openTerminal(['watch', ...DEMO], { env: { TERM: 'dumb' } });
  await dumb.finish('');
  expect(dumb.output()).toBe(printed.stdout);
});

test('commands that do not draw load neither Ink nor React', () => {
  const asModule = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hooks = `import { writeSync } from 'node:fs';
    export function resolve(name, context, next) { writeSync(2, name + '\\n'); return next(name, context); }`;
  const register = `import { register } from 'node:module'; register(${JSON.stringify(asModule(hooks))});`;
  const env = { NODE_OPTIONS: `--import=${asModule(register).replaceAll("'", '%27')}` };
  for (const command of ['run', 'watch']) {
    const imports = robotwar([command, 'example:assignment'], { env }).stderr.split('\n');
    expect(imports).toContain('commander');
    expect(imports.filter((name) => /^(ink|react)\b/.test(name))).toEqual([]);
  }
});

test("the 2025 edition's supplies and actions show, and long types fit 80 columns", async () => {
  const scenario = 'M by N : 12 9\nsteps: 9\nScoutBot Owl 0 0\nGenericRobot Kidd 5 5\n';
  const cwd = folderWith({ 'two.txt': scenario });
  await runJson(['run', 'two.txt', '--seed', '1', '--replay', 'two.jsonl'], { cwd });
  const [header] = readFileSync(join(cwd, 'two.jsonl'), 'utf8').split('\n');
  const loadoutOf = (upgrades: string[], supplies: object) => ({
    type: upgrades.join('+'),
    upgrades,
    shells: 1,
    hides: 0,
    jumps: 0,
    scouts: 0,
    trackers: 0,
    ...supplies,
  });
  const steps = [
    [
      {
        type: 'enter',
        robot: 0,
        x: 0,
        y: 0,
        loadout: loadoutOf(['JumpBot', 'ThirtyShotBot', 'ScoutBot'], {
          shells: 30,
          jumps: 3,
          scouts: 3,
        }),
      },
      {
        type: 'enter',
        robot: 1,
        x: 5,
        y: 5,
        loadout: loadoutOf(['HideBot', 'TrackBot'], { hides: 3, trackers: 3 }),
      },
    ],
    [
      { type: 'scout', robot: 0, enemies: [{ x: 5, y: 5 }] },
      { type: 'hide', robot: 1 },
    ],
    [
      { type: 'jump', robot: 0, x: 4, y: 4, landed: true },
      { type: 'unhide', robot: 1 },
    ],
    [
      { type: 'fire', robot: 0, x: 5, y: 5, hit: false },
      { type: 'miss', robot: 0, target: 1, x: 5, y: 5, by: 'shot', cause: 'aim' },
      { type: 'move', robot: 0, x: 4, y: 5 },
    ],
    [
      { type: 'move', robot: 0, x: 4, y: 4 },
      { type: 'track', robot: 1, target: 0, x: 4, y: 4 },
    ],
    [
      { type: 'fire', robot: 1, x: 6, y: 6, hit: false },
      { type: 'self-destruct', robot: 1, x: 5, y: 5, lives: 2 },
    ],
  ];
  const events = steps.flatMap((each, step) => (step ? [{ type: 'step', step }, ...each] : each));
  const end = { type: 'end', steps: 5, reason: 'time-up', winner: null };
  const replay = [header, ...[...events, end].map((event) => JSON.stringify(event)), ''].join('\n');
  writeFileSync(join(cwd, 'acted.jsonl'), replay);

  const terminal = await watch(['acted.jsonl'], { cwd, env: { NO_COLOR: '1' } });
  const stepTo = (step: number) => terminal.press(KEYS.right, new RegExp(`step ${step} of`));
  const first = await stepTo(1);
  expect(first).toMatch(/Owl +Jump\+ThirtyShot\+Scout +♥♥♥ +0 30• j3 s2│/);
  expect(fieldOf(first)).toMatch(/<O>.*\{K\}/s);
  expect(fieldOf(await stepTo(2))).toMatch(/:.*»O«/s);
  expect(fieldOf(await stepTo(3))).toMatch(/\+.*O~K~/s);
  expect(fieldOf(await stepTo(4))).toContain('O°');
  const eyes = await terminal.press(']]e', 'What Kidd has seen');
  expect(eyes).toContain('HideBot+TrackBot: 1 shell, 2 hides, 2 trackers; tracks Owl');
  expect(fieldOf(eyes)).toContain('O°');
  expect(fieldOf(await terminal.press('n', 'destroys itself'))).toContain('###');
  await terminal.finish();

  const printed = (await runCommand(['run', 'acted.jsonl', '--show', 'all'], { cwd })).stdout;
  expect(printed).toMatch(/at \(5, 5\)\n +1 shell, 2 hides, 3 trackers; hidden\n/);
  expect((await runCommand(['run', 'acted.jsonl', '--show', 'kills'], { cwd })).stdout).toContain(
    'destroys itself',
  );
});

test('walls, teams and what a wall hides are on show', async () => {
  const terminal = await watch(['example:teams', '--seed', '1'], { columns: 100, rows: 30 });
  const screen = await terminal.shows('Red: 9 lives, 0 kills. Blue: 9 lives, 0 kills.');
  expect(fieldOf(screen)).toMatch(/R1.* ███.*B3/);
  const dots = (text: string) => fieldOf(text).split('·').length;
  expect(dots(await terminal.press(KEYS.tab, '[R1]'))).toBeLessThan(dots(screen) - 40);
});

test('numbers that a robot draws keep apart', async () => {
  const cwd = folderWith({
    'a.txt': 'M by N: 16 12\nsteps: 1\nMine A 0 0\nMadbot B 9 9',
    'Mine.ts': `import { draw, Madbot } from '@robotwar/core';
      export class Mine extends Madbot {
        onFire() { draw(this, [12, 3, 45].map((text, x) => ({ x, y: 3, text }))); }
      }`,
  });
  const terminal = openTerminal(['watch', 'a.txt', '--robot', 'Mine.ts'], { cwd });
  await terminal.shows('The end');
  await terminal.press(KEYS.tab, '# 3 45');
});
