import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needPython } from '../../../test/needs.ts';
import { beforeEach, expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { thinking, myAI, outputOf } from './python-agents-setup.ts';

beforeEach(needPython);

const WORLD = 'size 4\nwumpus 4 4\ngold 2 1\npit 3 3\n';

/** In the style of Holder's simulator. It gives up its first try, and takes the gold in the next. */
const LEARNER = `# Agent.py
import Action
import Orientation
import Percept
import plans

class Agent:
\tdef __init__(self):
\t\tself.scores = []
\t\tself.facing = Orientation.RIGHT
\tdef __del__(self):
\t\twith open("scores.txt", "a") as file: file.write(str(self.scores))
\tdef Initialize(self):
\t\tself.plan = list(plans.FETCH) if self.scores else [Action.CLIMB]
\tdef Process(self, percept):
\t\tassert isinstance(percept, Percept.Percept)
\t\tprint("I sense", percept)
\t\treturn Action.GRAB if percept.glitter else self.plan.pop(0)
\tdef GameOver(self, score):
\t\tself.scores.append(score)
`;
const PLANS = 'from Action import *\nFETCH = [GOFORWARD, TURNLEFT, TURNLEFT, GOFORWARD, CLIMB]';

test("an Agent.py for Holder's simulator runs unchanged, and remembers between tries", async () => {
  const cwd = folderWith({ 'Agent.py': LEARNER, 'plans.py': PLANS, 'world.txt': WORLD });
  const words = ['wumpus', 'eval', 'world.txt', '--agent', 'Agent.py', '--tries', '3'];
  expect((await runJson(words, { cwd })).score.mean).toBeCloseTo((-1 + 994 + 994) / 3);
  expect(readFileSync(join(cwd, 'scores.txt'), 'utf8')).toBe('[-1, 994, 994]');
  expect(
    (await runCommand(['wumpus', 'run', 'world.txt', '--agent', 'Agent.py'], { cwd })).stdout,
  ).toContain('I sense [Stench=False,Breeze=False,Glitter=False,Bump=False,Scream=False]');
});

test("it uses the simulator's modules, where they lie beside it", async () => {
  const cwd = folderWith({
    'Agent.py': thinking('print(percept.origin, percept.stench); return Action.CLIMB'),
    'Percept.py': 'class Percept:\n  def __init__(self): self.origin = "own"',
    'world.txt': WORLD,
  });
  const { stdout } = await runCommand(['wumpus', 'run', 'world.txt', '--agent', 'Agent.py'], {
    cwd,
  });
  expect(stdout).toContain('own False');
});

test('a fault is a warning, and the sandbox is said not to hold', async () => {
  const cwd = folderWith({ 'Agent.py': thinking('return [][0]') });
  const words = ['wumpus', 'run', '--agent', 'Agent.py', '--sandbox'];
  const { status, stderr } = await runCommand(words, { cwd });
  expect(stderr).toContain('IndexError: list index out of range (Agent.py:4)');
  expect(stderr).toContain('Agent.py runs as a child process, which is not sandboxed');
  expect(status).toBe(0);
});

test.each([
  [
    myAI('print("{ü}")', 'import sys; sys.stdout.reconfigure(encoding="utf-8")'),
    /^(?!warn)[^]*\{ü\}/,
  ],
  [
    myAI(
      'print("{ü}")',
      'import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.detach(), "utf-8")',
    ),
    /\{ü\}/,
  ],
  [myAI('breakpoint()'), /^(?!warn)[^]*MyAI.py:4 does not stop.*use print\(\)[^]*breeze=True/],
  [myAI('import pdb; pdb.set_trace()'), /faulted.*use print\(\)/],
  [myAI('print "hello"'), /^MyAI.py:4: error: this looks like Python 2/],
  [myAI('xrange(3)'), /this looks like Python 2.*\(MyAI.py:4\)/],
  [myAI('return 3'), /getAction returned 3, which costs a point/],
  [myAI('print("numpy" in sys.modules)', 'import sys'), /False/],
])('what students write is run or explained: %#', async (code, output) => {
  expect(await outputOf(code)).toMatch(output);
});

test('a file with two agents names the one that plays, and the other can be chosen', async () => {
  const code = myAI('print("mine")') + myAI('print("bolder")').replace('MyAI', 'Bold');
  expect(await outputOf(code)).toMatch(/MyAI of MyAI.py plays.*MyAI.py:Bold[^]*mine/);
  expect(await outputOf(code, 'MyAI.py:Bold')).toContain('bolder');
  expect(await outputOf(code, 'MyAI.py:Shy')).toContain('it has no agent Shy, only MyAI, Bold');
});
