import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needCpp } from '../../../test/needs.ts';
import { beforeEach, expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { runBattle } from './robot-battle.ts';

const FIRST_LINE = 14;
/** Where the kit can tell the line of a throw or a crash. */
const glibc = (process.report.getReport() as { header: { glibcVersionRuntime?: string } }).header
  .glibcVersionRuntime;
const tellsLines = Number(glibc?.split('.')[1]) >= 34;

/** A robot that runs one of these lines in each step. */
const mine = (lines: string[]) => `#include <cassert>
#include <cstdio>
#include <iostream>
#include <random>
#include "robotwar.h"
using namespace robotwar;
using namespace std;
static int turns = (cout << "{ too early" << endl, 0);
int deep(int n) { return deep(n + 1) + 1; }
struct Mine : GenericRobot {
  void onThink() override {
    turns++;
    switch (step()) {
${lines.map((line, index) => `case ${index + 1}: { ${line}; } break;`).join('\n')}
    }
  }
};
ROBOTWAR_EXPORT(Mine);
`;

const play = (lines: string[]) =>
  runBattle({
    'Mine.cpp': mine(lines),
    'duel.txt': `M by N: 20 20\nsteps: ${lines.length}\nMine A 1 1\nMadbot B 18 18\n`,
  });
const at = (index: number, isKnown = true) =>
  isKnown ? `(Mine.cpp:${FIRST_LINE + index})` : '(Mine.cpp)';

beforeEach(needCpp);

test('whatever it prints is said, and cannot disturb the protocol', async () => {
  const { said, faults, stderr } = await play([
    'cout << "{\\"actions\\":[]}" << endl << "grüß"',
    'printf("{%d\\n", 2); cerr << "}" << endl; puts("{")',
    'string line; say(getline(cin, line) ? "input" : "no \\"input\\" \\\\")',
    'for (int n = 0; n < 100000; n++) cout << "much" << endl',
    'cout << "again"; freopen("log.txt", "w", stdout); puts("to the file")',
  ]);
  expect({ said, faults }, stderr).toEqual({
    said: [
      ...['{"actions":[]}', 'grüß', '{2', '}', '{', 'no "input" \\'],
      ...Array(20).fill('much'),
      'again',
    ],
    faults: [],
  });
});

test('an illegal action or an exception costs the turn, and names its line', async () => {
  const { said, faults, stderr } = await play([
    'fire(4, 4)',
    'try { look(0, 0); look(0, 0); } catch (...) {} say("unsaid")',
    'for (;;) say("")',
    'vector<int>().at(3)',
    'throw "lost"',
    'pick(knownEnemies())',
    'say(to_string(turns))',
  ]);
  expect(faults, stderr).toEqual([
    `fire(4, 4): out of range, as Mine fires at neighbours ${at(0)}`,
    `look(0, 0): a turn allows one look ${at(1)}`,
    `say() may be called 20 times a turn ${at(2)}`,
    expect.stringMatching(/^std::out_of_range: vector/),
    `lost ${at(4, tellsLines)}`,
    `std::range_error: there is nothing to choose from ${at(5, tellsLines)}`,
  ]);
  expect(faults[3]).toContain(at(3, tellsLines));
  expect(said.filter(Boolean)).toEqual(['7']);
});

test('a crash is named after what it printed, and three stop the robot', async () => {
  const { said, faults, stderr } = await play([
    'cout << "before"; *(volatile int*)0 = 1',
    'say(to_string(turns))',
    'assert(turns < 0)',
    'deep(0)',
    'say("stopped")',
  ]);
  expect(faults, stderr).toEqual([
    `it crashed: a bad pointer or index, or endless recursion (SIGSEGV) ${at(0, tellsLines)}`,
    `it crashed: abort(), a failed assert or a spoilt heap (SIGABRT) ${at(2, tellsLines)}`,
    expect.stringMatching(/endless recursion.*\(Mine.cpp(:9)?\)$/),
    expect.stringMatching(/^stopped/),
  ]);
  expect(said).toEqual(['before', '1', expect.stringContaining('turns < 0')]);
});

test('the odds are the same on any number of workers, whatever is static or seeded', async () => {
  const aim = `srand(clock()); unsigned roll = rand() + turns ${glibc ? '+ random_device()()' : ''};
    fire(NEIGHBOURS[roll % 8].dx, NEIGHBOURS[roll % 8].dy)`;
  const cwd = folderWith({
    'Mine.cpp': mine(Array(9).fill(aim)),
    'duel.txt': 'M by N: 3 3\nsteps: 9\nMine A random\nMine B random\nMadbot C random',
  });
  const words = ['odds', 'duel.txt', '--robot', 'Mine.cpp', '--seed', '1', '--battles', '60'];
  const odds = async (jobs: string) => (await runJson([...words, '--jobs', jobs], { cwd })).robots;
  expect(await odds('2')).toEqual(await odds('1'));
});

test.each([
  ['struct Mine : GenericRobot {};', 'it exports no robot: write ROBOTWAR_EXPORT'],
  ['class Mine : GenericRobot {}; ROBOTWAR_EXPORT(Mine);', 'inherits its abilities publicly'],
  ['struct Mine : MovingRobot {}; ROBOTWAR_EXPORT(Mine);', 'overrides the method of each'],
  [
    'int early = GenericRobot().x(); ROBOTWAR_EXPORT(GenericRobot);',
    'a robot can sense and act only in its turn',
  ],
])('%s is refused', async (code, message) => {
  const { status, stderr } = await runBattle({
    'Mine.cpp': `#include "robotwar.h"\nusing namespace robotwar;\n${code}`,
  });
  expect(stderr).toMatch(new RegExp(`^Mine.cpp(:3)?: error: .*${message}`));
  expect(status).toBe(2);
});

test('a starter runs with an old header, which `new` leaves alone, and with none', async () => {
  const cwd = folderWith();
  const header = join(cwd, 'robotwar.h');
  await runCommand(['new', 'robot', 'Other', '--cpp'], { cwd });
  const old = readFileSync(header, 'utf8').replaceAll('onFire', 'onShoot');
  writeFileSync(header, old);
  await runCommand(['new', 'robot', 'Mine', '--cpp'], { cwd });
  expect(readFileSync(header, 'utf8')).toBe(old);
  const duel = () => runJson(['duel', 'Mine.cpp', 'RoboCop', '--seed', '1'], { cwd });
  const withOld = await duel();
  rmSync(header);
  expect(await duel()).toEqual(withOld);
});

test.for(['g++', 'clang++'])('%s has no warning for the starters', async (compiler, { skip }) => {
  if (spawnSync(compiler, ['--version']).status !== 0 && !process.env.ROBOTWAR_NO_SKIP) {
    skip(`it needs ${compiler}`);
  }
  const cwd = folderWith({ 'Both.cpp': '#include "First.cpp"\n#include "Second.cpp"\n' });
  await runCommand(['new', 'robot', 'First.cpp'], { cwd });
  await runCommand(['new', 'robot', 'Second.cpp', '--generic'], { cwd });
  const flags = ['-Wall', '-Wextra', '-pedantic', '-fsyntax-only', 'Both.cpp'];
  const { status, stderr } = spawnSync(compiler, flags, { cwd, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
