import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runJson } from './in-process.ts';
import { heir, words } from './teams-setup.ts';

describe('--team', () => {
  /** It fires only if it has heard from two teammates, so that it cannot win alone. */
  const TRIO = heir(
    'Trio',
    'Hunter',
    `heard = new Set();
    onFire() {
      this.send([1]);
      for (const { from } of this.messages) this.heard.add(from);
      if (this.heard.size === 2) super.onFire();
    }`,
  );
  const files = {
    'class/ada/Trio.ts': TRIO,
    'class/bob/Idle.ts': heir('Idle', 'Hunter', 'onFire() {}'),
  };
  const games = '--rounds 2 --lives 1 --seed 1 --jobs 1';

  test('gives each side its copies in a tournament, in marking and in an exercise alike', async () => {
    const cwd = folderWith({
      ...files,
      'trio.txt': 'against: Lurker\nteam: 3\nrounds: 2\nlives: 1',
    });
    const run = (line: string) => runJson(words(line), { cwd });
    const duels = `tournament class/ada/Trio.ts Lurker ${games}`;
    expect((await run(duels)).comparison.score).toBeLessThanOrEqual(0.5);
    const { score } = (await run(`${duels} --team 3`)).comparison;
    expect(score).toBeGreaterThan(0.5);
    const { students } = await run(
      `mark class --out marks --against Lurker --zero 0 --full 1 --team 3 ${games}`,
    );
    expect(students[0]).toMatchObject({ score, faults: 0 });
    expect(await run('lesson trio.txt class/ada/Trio.ts --seed 1')).toMatchObject({ score });
  });

  test('holds in a contest', async () => {
    const line = `contest class --out site --team 3 --lives 1 --seed 1 --jobs 1 --rounds 5`;
    const { standings } = await runJson(words(line), { cwd: folderWith(files) });
    expect(standings[0].student).toBe('ada');
    expect(standings[0].elo).toBeGreaterThan(standings[1].elo + 100);
  });
});
