import { beforeEach, expect, test } from 'vitest';
import { needPython } from '../../../test/needs.ts';
import { agentOf, battleOf, gameOf, pythonAgent } from './child-games.ts';

beforeEach(needPython);

const onLinux = test.runIf(process.platform === 'linux');

test.each([
  ['pass; return', 'Process returned None, which is not an Action'],
  ['os._exit(3)', 'its process ended with code 3'],
])('%s is a fault, and no hang', async (code, message) => {
  const { agent, clockCuts } = await agentOf({ 'Agent.py': pythonAgent(code) });
  expect([gameOf(agent).fault?.message, clockCuts!()]).toEqual([
    expect.stringContaining(message),
    0,
  ]);
});

onLinux.each([
  ['while True: pass', 0],
  ['subprocess.run([sys.executable, "-c", "while True: pass"])', 0],
  ['signal.pause()', 1],
  ['os.kill(os.getpid(), signal.SIGSTOP)', 1],
])('%s is late, and %i cuts are put down to the clock', async (code, cuts) => {
  const loaded = await agentOf({ 'Agent.py': pythonAgent(code) }, { timeout: 0.5 });
  expect(gameOf(loaded.agent).fault?.message).toContain('its process gave no answer in 0.5 s');
  expect(loaded.clockCuts!()).toBe(cuts);
  expect(cuts > 0 ? loaded.idleSeconds!() : loaded.workSeconds!()).toBeGreaterThan(0.5);
});

test('a robot loses only the turn in which it is silent', async () => {
  const code = `from robotwar import *
class Mine(MovingRobot):
    def on_move(self):
        while self.step == 2: pass
        print(self.step)`;
  const { said, faults } = await battleOf({ 'Mine.py': code }, { timeout: 0.5 });
  expect(faults).toEqual(['its process gave no answer in 0.5 s']);
  expect(said.join('')).toBe('13456');
});
