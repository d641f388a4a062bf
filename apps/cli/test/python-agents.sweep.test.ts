import { needPython } from '../../../test/needs.ts';
import { beforeEach, expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { scoreOf } from './agent-games.ts';
import { runJson } from './in-process.ts';
import { thinking, myAI, outputOf } from './python-agents-setup.ts';

beforeEach(needPython);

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

async function expectOneScore(number: string, top: string) {
  const cwd = folderWith({
    'MyAI.py': myAI(`return Agent.Action(1 + int(${number}) % 6)`, top),
    'parts/memory.py': 'calls = []',
  });
  const alone = await scoreOf('MyAI.py', cwd, 1);
  expect(alone.faults).toBe(0);
  expect(alone.sd).toBeGreaterThan(0);
  expect(await scoreOf('MyAI.py', cwd, 2)).toEqual(alone);
}

test('nothing lasts in its base class or packages, and random.seed() changes nothing', async () => {
  const top = `import random; from parts import memory; random.seed(); own = random.Random()
Agent.worlds = getattr(Agent, "worlds", 0) + 1; memory.calls.append(1)`;
  const draws = 'random.randrange(6) + own.randrange(6)';
  await expectOneScore(`${draws} + Agent.worlds + 2 * len(memory.calls)`, top);
});

test("NumPy's generators are seeded", async ({ skip }) => {
  const hasNumpy = (await outputOf(myAI('pass', 'import numpy'))).includes('climb');
  if (!hasNumpy && !process.env.ROBOTWAR_NO_SKIP) skip('it needs NumPy');
  const draws = 'numpy.random.randint(6) + numpy.random.default_rng().integers(6)';
  await expectOneScore(draws, 'import numpy');
});
