import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { needCpp, needJava, needPython } from '../../../test/needs.ts';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { UCI_WORLD } from './agent-games.ts';
import { runCommand, runJson } from './in-process.ts';
import { PROGRAM, robotwar } from './program.ts';

const AGENTS = join(import.meta.dirname, 'course-agents');
const TWIN = join(AGENTS, 'Explorer.ts');
const MAIN = 'int main() { return 1; }';

/** With stand-ins for the course's shell, which lie beside an agent and must not get in its way. */
const INTERFACES = [
  {
    file: 'uci-python/MyAI.py',
    need: needPython,
    rules: 'uci',
    shell: {
      'Agent.py': `import abc, enum
class Agent(metaclass=abc.ABCMeta):
    Action = enum.Enum("Action", "TURN_LEFT TURN_RIGHT FORWARD SHOOT GRAB CLIMB")
    @abc.abstractmethod
    def getAction(self, *senses): pass`,
      'Main.py': 'exit(1)',
    },
  },
  {
    file: 'uci-cpp/MyAI.cpp',
    need: needCpp,
    rules: 'uci',
    shell: { 'Main.cpp': `#include "MyAI.hpp"\n${MAIN}`, 'RandomAI.hpp': 'unfinished' },
  },
  {
    file: 'uci-java/MyAI.java',
    need: needJava,
    rules: 'uci',
    shell: {
      'Agent.java': `public abstract class Agent {
        public enum Action { TURN_LEFT, TURN_RIGHT, FORWARD, SHOOT, GRAB, CLIMB }
        public abstract Action getAction(boolean a, boolean b, boolean c, boolean d, boolean e); }`,
      'Main.java': 'class Main { unfinished }',
      'MyAI_old.java': 'class MyAI { unfinished }',
    },
  },
  { file: 'holder-python/PyAgent.py', need: needPython, rules: 'textbook', shell: {} },
  { file: 'holder-python/Agent.py', need: needPython, rules: 'textbook', shell: {} },
  {
    file: 'holder-cpp/Agent.cc',
    need: needCpp,
    rules: 'textbook',
    shell: {
      'wumpsim.cc': `#include "Agent.h"\n${MAIN}`,
      'Percept.h': 'struct Percept { Percept(); bool Stench, Breeze, Glitter, Bump, Scream; };',
      'Percept.cc': '#include "Percept.h"\nPercept::Percept() {}',
    },
  },
];

test.for(INTERFACES)('$file plays as its twin in TypeScript does', async (course, context) => {
  course.need(context);
  const [folder, name] = course.file.split('/') as [string, string];
  const cwd = folderWith(course.shell as Record<string, string>);
  cpSync(join(AGENTS, folder), cwd, { recursive: true });
  const before = readdirSync(cwd);
  const both = ['--agent', name, '--agent', TWIN, '--worlds', '150', '--seed', '1', '--jobs', '1'];
  const report = await runJson(['wumpus', 'eval', ...both], { cwd });
  expect(report.rules).toBe(course.rules);
  expect(report.agents[0].wins).toBeGreaterThan(10);
  // No spread in the differences: the scores are the same in every world.
  expect(report.comparisons[0].difference).toMatchObject({ mean: 0, sd: 0 });
  expect(readdirSync(cwd)).toEqual(before);
});

test.for([
  ['--cpp', 'Mine.cpp', needCpp],
  ['--java', 'Mine.java', needJava],
] as const)('the starter of new agent %s plays', async ([flag, file, need], context) => {
  need(context);
  const cwd = folderWith();
  expect((await runCommand(['new', 'agent', 'Mine', flag], { cwd })).stdout).toContain(file);
  const words = [
    'wumpus',
    'eval',
    '--agent',
    file,
    '--worlds',
    '100',
    '--seed',
    '1',
    '--jobs',
    '1',
  ];
  const { score, faults } = await runJson(words, { cwd });
  expect(faults).toBe(0);
  expect(score.sd).toBeGreaterThan(0);
});

test.each([
  ['uci-cpp/MyAI.cpp', /needs a C\+\+ compiler[^]*install g\+\+/],
  ['uci-java/MyAI.java', /needs the Java compiler[^]*install a JDK/],
])('%s says what to install', async (file, message) => {
  const env = { PATH: folderWith(), CXX: '', JAVA_HOME: '' };
  const { status, stderr } = await runCommand(['wumpus', 'run', '--agent', file], {
    cwd: AGENTS,
    env,
  });
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

test('processes that build at once share one build', async (context) => {
  needCpp(context);
  const cache = folderWith();
  const words = [PROGRAM, 'wumpus', 'run', '--agent', join(AGENTS, 'uci-cpp/MyAI.cpp')];
  const env = { ...process.env, ROBOTWAR_CACHE: cache };
  const runs = [1, 2].map(() =>
    once(spawn(process.execPath, words, { env, stdio: 'ignore' }), 'exit'),
  );
  expect((await Promise.all(runs)).map(([status]) => status)).toEqual([0, 0]);
  // Our host, and the agent.
  expect(readdirSync(cache)).toEqual(Array(2).fill(expect.stringMatching(/^[\da-f]{32}$/)));
});

const COMMAND_AGENT = {
  'world.txt': UCI_WORLD,
  'Mine.command': `"${process.execPath}" mine.cjs`,
  'mine.cjs': `console.log('{"protocol":1,"agent":"Mine"}');
    require('readline').createInterface(process.stdin).on('line', (line) => {
      const { type, percept, rules } = JSON.parse(line);
      if (type === 'start') return console.log('rules', rules);
      if (type === 'process') console.log('breeze', percept.breeze);
      if (!process.env.IS_SILENT) console.log(type === 'process' ? '{"action":"climb"}' : '{}');
    });`,
};

test.for(['with', 'without'])('a .command agent plays by JSON lines, %s named pipes', (how) => {
  const cwd = folderWith(COMMAND_AGENT);
  const env = how === 'with' ? {} : ({ PATH: cwd } as Record<string, string>);
  const words = ['wumpus', 'run', 'world.txt', '--agent', 'Mine.command'];
  const { stdout, stderr } = robotwar(words, { cwd, env });
  expect(stderr).toBe('');
  expect(stdout).toMatch(/rules uci[^]*breeze true/);
  const silent = robotwar(words, { cwd, env: { ...env, IS_SILENT: '1', ROBOTWAR_TIMEOUT: '0.7' } });
  expect(silent.stderr).toContain('its process gave no answer in 0.7 s');
});

test.for([[[]], [['--sandbox']]])(
  'a file with two agents names the one that plays %s',
  async ([flags]) => {
    const cwd = folderWith({
      'Two.ts': `import { Agent } from '@robotwar/wumpus';
      export class First extends Agent { process() { throw new Error('the first'); } }
      export class Second extends Agent { process() { throw new Error('the second'); } }`,
    });
    const play = async (agent: string) =>
      (await runCommand(['wumpus', 'run', '--seed', '1', '--agent', agent, ...flags!], { cwd }))
        .stderr;
    expect(await play('Two.ts')).toMatch(/First of Two.ts plays.*Two.ts:Second[^]*the first/);
    expect(await play('Two.ts:Second')).toMatch(/^warning.*the second/);
    expect(await play('Two.ts:Third')).toContain('it has no agent Third, only First and Second');
  },
);

test('an agent that only turns is asked once for each move of the game', async (context) => {
  needPython(context);
  const cwd = folderWith({
    'world.txt': 'size 4\nwumpus 4 4\ngold 2 1\n',
    'Agent.py': `class Agent:
    calls = 0
    def Process(self, percept):
        self.calls += 1
        return 1
    def GameOver(self, score): raise Exception(f"{self.calls} calls, {score} points")`,
  });
  const words = ['wumpus', 'eval', 'world.txt', '--agent', 'Agent.py'];
  expect((await runCommand(words, { cwd })).stderr).toContain('1000 calls, -1000 points');
});

/** Its every action depends on every percept so far, so one wrong percept changes its score. */
const HASHERS = {
  'Hasher.ts': `import { Agent, type Percept } from '@robotwar/wumpus';
    export class Hasher extends Agent {
      hash = 1;
      initialize() { this.hash = 1; }
      process({ stench, breeze, glitter, bump, scream }: Percept) {
        this.hash = (this.hash * 75 + 74 + stench + 2 * breeze + 4 * glitter + 8 * bump + 16 * scream) % 65537;
        return ['left', 'right', 'forward', 'shoot', 'grab', 'forward'][this.hash % 6];
      }
    }`,
  'MyAI.py': `from Agent import Agent
class MyAI(Agent):
    hash = 1
    def getAction(self, a, b, c, d, e):
        self.hash = (self.hash * 75 + 74 + a + 2 * b + 4 * c + 8 * d + 16 * e) % 65537
        return Agent.Action([1, 2, 3, 4, 5, 3][self.hash % 6])`,
  'MyAI.cpp': `#include "Agent.hpp"
    struct MyAI : Agent {
      int hash = 1;
      Action getAction(bool a, bool b, bool c, bool d, bool e) {
        hash = (hash * 75 + 74 + a + 2 * b + 4 * c + 8 * d + 16 * e) % 65537;
        return hash % 6 == 5 ? FORWARD : Action(hash % 6);
      }
    };`,
  'MyAI.java': `class MyAI extends Agent {
      int hash = 1;
      public Action getAction(boolean a, boolean b, boolean c, boolean d, boolean e) {
        hash = (hash * 75 + 74 + (a ? 1 : 0) + (b ? 2 : 0) + (c ? 4 : 0) + (d ? 8 : 0) + (e ? 16 : 0)) % 65537;
        return hash % 6 == 5 ? Action.FORWARD : Action.values()[hash % 6];
      }
    }`,
};

test.for([
  ['MyAI.py', needPython],
  ['MyAI.cpp', needCpp],
  ['MyAI.java', needJava],
] as const)(
  '%s gets the true percepts while its host runs ahead',
  async ([file, need], context) => {
    need(context);
    const cwd = folderWith(HASHERS);
    for (const rules of ['course', 'textbook', 'uci']) {
      const words = `wumpus eval --agent ${file} --agent Hasher.ts --rules ${rules} --tries 2 --worlds 150`;
      const report = await runJson([...words.split(' '), '--seed', '1', '--jobs', '1'], { cwd });
      expect(report.score.sd).toBeGreaterThan(0);
      expect(report.comparisons[0].difference).toMatchObject({ mean: 0, sd: 0 });
    }
  },
);
