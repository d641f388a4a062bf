// Where there are no named pipes, as on Windows, a thread relays each line.
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { battleOf } from './child-games.ts';

test('without named pipes a program plays, and its end is reported', async () => {
  // So that mkfifo is not found.
  vi.stubEnv('PATH', folderWith());
  const { said, faults } = await battleOf({
    'Mine.command': `"${process.execPath}" bot.cjs`,
    'bot.cjs': `console.log('{"protocol":1,"robots":[{"name":"Mine","moves":true}]}');
      require('readline').createInterface(process.stdin).on('line', (line) => {
        const { step } = JSON.parse(line);
        if (step === 3) process.exit(7);
        if (step) console.log(step, require('fs').fstatSync(0).isSocket(), '\\n{}');
      });`,
  });
  expect(said.map((text) => parseInt(text))).toEqual([1, 2, 4, 5, 6]);
  if (process.platform !== 'win32') expect(said[0]).toBe('1 true');
  expect(faults).toEqual(['its process ended with code 7']);
});
