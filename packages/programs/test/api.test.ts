import { join } from 'node:path';
import { InputError } from '@robotwar/core';
import { CannotRunError, loadAgent, loadRobots, NoPlayerError } from '@robotwar/programs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { needPython } from '../../../test/needs.ts';
import { battleOf, gameOf, pythonAgent } from './child-games.ts';

const mine = (body: string) => `import { RoboCop } from '@robotwar/core';
export class Mine extends RoboCop {
  ${body}
}`;

test.each([true, false])('with sandbox: %s, a fault names its line', async (sandbox) => {
  const code = mine('onMove() { this.say(typeof process); throw new Error("oops"); }');
  const { said, faults } = await battleOf({ 'Mine.ts': code }, { sandbox });
  expect(said[0]).toBe(sandbox ? 'undefined' : 'object');
  expect(faults[0]).toMatch(/oops.*Mine.ts:3/);
});

test('an agent plays, and notes go to the caller and not to the console', async (context) => {
  needPython(context);
  const printed = vi.spyOn(console, 'error');
  onTestFinished(() => printed.mockRestore());
  const path = join(folderWith({ 'Agent.py': pythonAgent('pass') }), 'Agent.py');
  const notes: string[] = [];
  for (const onNote of [undefined, (note: string) => void notes.push(note)]) {
    const loaded = await loadAgent(path, { sandbox: true, onNote });
    expect(gameOf(loaded.agent).game.score).toBe(-1);
    await loaded.dispose();
  }
  expect(notes).toEqual([expect.stringContaining('not sandboxed')]);
  expect(printed).not.toHaveBeenCalled();
});

test.for([
  ['helper.ts', 'export const two = 2;', NoPlayerError],
  ['helper.py', 'two = 2', NoPlayerError],
  ['broken.py', 'if', InputError],
  ['learner.py', 'import no_such_library', CannotRunError],
] as const)(
  'the error of %s has a class that tells its kind',
  async ([name, code, kind], context) => {
    if (name.endsWith('.py')) needPython(context);
    const path = join(folderWith({ [name]: code }), name);
    for (const load of [() => loadRobots([path]), () => loadAgent(path)])
      expect(await load().catch((error) => error.constructor)).toBe(kind);
  },
);

test('a timeout that makes no sense is refused', async () => {
  await expect(battleOf({ 'Mine.ts': mine('') }, { timeout: 0 })).rejects.toThrow(
    'the option timeout is a number of seconds',
  );
});
