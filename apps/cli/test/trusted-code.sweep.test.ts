import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { robotwar } from './program.ts';
import { env, RUN, TOURNAMENT, folderFor } from './trusted-code-setup.ts';

describe('trusted code that never ends', () => {
  it('costs a fault in each game of a tournament, which the others finish', () => {
    const { stdout } = robotwar(TOURNAMENT, { cwd: folderFor('while (true) {}'), env });
    const rows = JSON.parse(stdout).standings.map(({ name, games, faults }) => [
      name,
      games,
      faults > 0,
    ]);
    expect(rows.sort()).toEqual([
      ['Madbot', 8, false],
      ['Mine', 8, true],
      ['RoboCop', 8, false],
    ]);
  });

  it('is stopped in an evaluation', () => {
    const cwd = folderWith({
      'Stuck.ts': `import { Agent } from '@robotwar/wumpus';
        export class Stuck extends Agent { process() { while (true) {} } }`,
    });
    const { stdout, stderr } = robotwar('wumpus eval --agent Stuck.ts --worlds 50'.split(' '), {
      cwd,
      env,
    });
    expect(stdout + stderr).toMatch(/endless loop.*\(Stuck\.ts:2\)/);
  });
});

it('many short calls are not taken for one long one', async () => {
  const used = 'globalThis.process.cpuUsage().user';
  const cwd = folderFor(`for (const began = ${used}; ${used} < began + 60_000; );`);
  expect(await runCommand(RUN, { cwd, env: { ROBOTWAR_TIMEOUT: '1' } })).toMatchObject({
    status: 0,
    stderr: '',
  });
});
