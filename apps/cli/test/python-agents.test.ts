import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { runCommand, runJson } from './in-process.ts';
import { folderWith } from './program.ts';
import { needPython } from './python.ts';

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

const thinking = (code: string) => `import os, random, Action
class Agent:
    def Process(self, percept):
        ${code}
`;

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

test('its random numbers and its globals give one result on any number of workers', async () => {
  const choice = 'moves.append(1); return random.randrange(3) if len(moves) % 7 else Action.CLIMB';
  const code = `moves = []\n${thinking(choice)}`;
  const cwd = folderWith({ 'Agent.py': code });
  const words = ['wumpus', 'eval', '--agent', 'Agent.py', '--worlds', '40', '--seed', '1'];
  const score = async (jobs: string) =>
    (await runJson([...words, '--rules', 'textbook', '--jobs', jobs], { cwd })).score;
  const alone = await score('1');
  expect(alone.sd).toBeGreaterThan(0);
  expect(await score('2')).toEqual(alone);
});

test.each([
  ['return [][0]', 'IndexError: list index out of range (Agent.py:4)'],
  ['pass', 'Process returned None, which is not an Action'],
  ['os._exit(3)', 'its process ended with code 3'],
  ['while True: pass', 'its process gave no answer in 1.5 s'],
])('%s is a fault', async (code, message) => {
  const cwd = folderWith({ 'Agent.py': thinking(code) });
  const env = { ROBOTWAR_TIMEOUT: '1.5' };
  // The note comes once for each path in a process.
  const words = ['wumpus', 'run', '--agent', join(cwd, 'Agent.py'), '--sandbox'];
  const { status, stderr } = await runCommand(words, { cwd, env });
  expect(stderr).toContain(message);
  expect(stderr).toContain('Agent.py runs as a child process, which is not sandboxed');
  expect(status).toBe(0);
});
