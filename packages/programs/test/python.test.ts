import { NoPlayerError } from '@robotwar/core/internal/support';
import { mayHoldPlayer } from '@robotwar/programs/internal/loading';
import { CannotRunError } from '@robotwar/programs/internal/system';
import { buildsOn } from '@robotwar/sandbox';
import { beforeEach, describe, expect, test } from 'vitest';
import { needPython } from '../../../test/needs.ts';
import { firstOf, gameOf, refusalOf, robotsOf, type Files } from './players.ts';
import { expectSameAsBuiltIn, PYTHON } from './seven-types.ts';
import {
  expectManyWallsKnown,
  expectSameSquad,
  expectSameWhenWatched,
  PYTHON_MATE,
} from './squad.ts';

beforeEach(needPython);

/** It fetches the gold in six moves, after doing what `first` lists. */
const fetcher = (name = 'MyAI', first = '') => `from Agent import Agent
A = Agent.Action
class ${name}(Agent):
    def __init__(self):
        self.plan = [${first}A.FORWARD, A.GRAB, A.TURN_LEFT, A.TURN_LEFT, A.FORWARD, A.CLIMB]
    def getAction(self, *senses):
        return self.plan.pop(0)
`;
const FETCHED = { score: 994, fault: undefined };

describe('an agent that runs in its course', () => {
  test.each<[string, Files]>([
    ['from lib.base import B', { 'lib/base.py': fetcher('B') }],
    ['import math, base\nB = base.B', { 'base.py': fetcher('B') }],
  ])('has a base that comes by %j', async (imports, others) => {
    const game = await gameOf({ 'Heir.py': `${imports}\nclass Heir(B): pass`, ...others });
    expect(game).toMatchObject({ ...FETCHED, name: 'Heir', buildsOn: ['B', 'Agent'] });
  });

  test.each<Files>([{}, { 'ai/__init__.py': '', 'ai/mine/__init__.py': '' }])(
    'lies in a package with relative imports: %j',
    async (inits) => {
      const game = await gameOf({
        'ai/mine/MyAI.py': 'from . import parts\nclass MyAI(parts.Base): pass',
        'ai/mine/parts.py': 'from .deep.plan import Base',
        'ai/mine/deep/plan.py': fetcher('Base'),
        ...inits,
      });
      expect(game).toMatchObject(FETCHED);
    },
  );

  test('imports from the package above its own', async () => {
    const game = await gameOf({
      'ai/mine/MyAI.py': 'from ..plan import Base\nimport ai.plan\nclass MyAI(Base): pass',
      'ai/mine/__init__.py': '',
      'ai/__init__.py': '',
      'ai/plan.py': fetcher('Base'),
    });
    expect(game).toMatchObject(FETCHED);
  });

  test('has a coding line', async () => {
    // In GBK, the second byte of this letter is a backslash.
    const code = `# -*- coding: gbk -*-\n${fetcher()}        \nassert ord("\x81\x5c") == 0x4e57\n`;
    expect(await gameOf({ 'MyAI.py': Buffer.from(code, 'latin1') })).toMatchObject(FETCHED);
  });

  test('has comments that say anything', async () => {
    const comments = '# virtual input( this class is my entry\n"""class Other(Agent): print x"""\n';
    const game = await gameOf({ 'MyAI.py': comments + fetcher() });
    expect(game).toMatchObject({ ...FETCHED, name: 'MyAI' });
  });

  test.each([
    ['at the start', 'None, "north", ', 992],
    [
      'on the gold, which stays there',
      'A.FORWARD, None, A.TURN_LEFT, A.TURN_LEFT, A.FORWARD, A.CLIMB, ',
      -6,
    ],
  ])("pays a point for what is no action in UC Irvine's shell, %s", async (_, first, score) => {
    const game = await gameOf({ 'MyAI.py': fetcher('MyAI', first) });
    expect(game).toMatchObject({ score, fault: undefined });
  });
});

describe("a file of Holder's simulator", () => {
  const forwarder = (module: string) => `import ${module}
def PyAgent_Constructor():
    global agent
    agent = ${module}.Agent()
def PyAgent_Initialize(): agent.Initialize()
def PyAgent_Process(*senses): return agent.Process(senses)
`;
  const CLIMBER =
    'class Agent:\n def Initialize(self): pass\n def Process(self, percept): return 5';

  test('plays if it is an untouched sample', async () => {
    const sample = `import Action, Orientation
def PyAgent_Constructor(): print("made")
def PyAgent_Process(stench, breeze, glitter, bump, scream): return Action.GOFORWARD`;
    const game = await gameOf({ 'PyAgent.py': sample });
    expect(game).toMatchObject({ name: 'PyAgent', fault: undefined, buildsOn: [] });
    expect(game.score).toBeLessThan(-100);
  });

  test('plays the agent that it forwards to', async () => {
    const game = await gameOf({ 'PyAgent.py': forwarder('Agent'), 'Agent.py': CLIMBER });
    expect(game).toMatchObject({ score: -1, fault: undefined });
  });

  test('has no agent if it forwards to a missing Agent.py', async () => {
    const refusal = await refusalOf({ 'PyAgent.py': forwarder('Agent') });
    expect(refusal).toBeInstanceOf(NoPlayerError);
    expect(refusal.message).toContain('a missing Agent.py');
  });

  test('plays if it imports a missing Agent.py and never uses it', async () => {
    const code = 'import Agent\ndef PyAgent_Process(*senses): return 5';
    expect(await gameOf({ 'PyAgent.py': code })).toMatchObject({ score: -1, fault: undefined });
  });

  test('is not judged if it forwards to what may be a library', async () => {
    expect(await refusalOf({ 'PyAgent.py': forwarder('my_agent') })).toBeInstanceOf(CannotRunError);
  });

  test('faults at once if it reads the keyboard', async () => {
    const code = 'class Agent:\n def Process(self, percept):\n  while True: input("Action? ")';
    const { fault } = await gameOf({ 'Agent.py': code });
    expect(fault).toBe('it waits for the keyboard, and nobody types here (Agent.py:3)');
  });
});

describe('a file that does not play', () => {
  test.each([
    'print "gold"',
    'try: pass\nexcept ValueError, error: pass',
    'if 1 <> 2: pass',
    'import Queue',
    'size = 10L',
    'def near((x, y)): pass',
    'first = {1: 2}.keys()[0]',
    'if True:\n\tpass\n        pass',
  ])("is named as Python 2, which is its author's choice: %j", async (line) => {
    const refusal = await refusalOf({ 'MyAI.py': `${fetcher()}${line}\n` });
    expect(refusal.message).toContain('this looks like Python 2');
    expect(refusal).not.toBeInstanceOf(CannotRunError);
  });

  test('is not called Python 2 for what a comment says', async () => {
    const { message } = await refusalOf({ 'MyAI.py': `# print "x"\n${fetcher()}if` });
    expect(message).toMatch(/MyAI.py:9: error: SyntaxError/);
  });

  test.each([
    ['import no_such_library', /MyAI.py:1: .*not installed/],
    ['import errno\nraise OSError(errno.ENOSPC, "No space left on device")', /No space left/],
  ])('is not judged after %j', async (line, message) => {
    const refusal = await refusalOf({ 'MyAI.py': `${line}\n${fetcher()}` });
    expect(refusal).toBeInstanceOf(CannotRunError);
    expect(refusal.message).toMatch(message);
  });

  test('has no player if it is a helper', async () => {
    const helper = { 'cells.py': 'class Cell(tuple): pass' };
    expect(await refusalOf(helper)).toBeInstanceOf(NoPlayerError);
    await expect(robotsOf(helper)).rejects.toBeInstanceOf(NoPlayerError);
  });

  test('is not even tried if only its comments speak of an agent', async () => {
    const path = firstOf({ 'Main.py': '# class MyAI(Agent):\n"""def getAction"""\ninput()' });
    expect(await mayHoldPlayer(path, 'wumpus')).toBe(false);
  });
});

describe('a robot', () => {
  test('may be in RobotWar.py, and tells its own bases from built-in ones', async () => {
    const { types } = await robotsOf({
      'RobotWar.py': `from robotwar import *
class Seeker(Madbot): pass
class Terminator(Seeker): pass
class Mine(Terminator): pass`,
    });
    const ancestors = ['own Terminator', 'own Seeker', 'Madbot', 'ShootingRobot', 'Robot'];
    expect(buildsOn(types.Mine!)).toEqual(ancestors);
  });

  test("that extends one of the assignment's types fights as the built-in one", () =>
    expectSameAsBuiltIn('Heirs.py', PYTHON));
});

test('a robot knows walls, teammates and messages as one in TypeScript does', () =>
  expectSameSquad('mate.py', PYTHON_MATE));

test('a robot is told of thousands of walls', () => expectManyWallsKnown('mate.py', PYTHON_MATE));

test('drawing changes nothing that a robot prints or may say', () =>
  expectSameWhenWatched(
    'Mine.py',
    `from robotwar import *
class Mine(MovingRobot):
    def on_move(self):
        for x in range(30): print(".", end=""); self.draw(x, 0, "a\\n{b")
        self.say("hi")`,
  ));
