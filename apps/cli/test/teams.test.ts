import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { heir, words } from './teams-setup.ts';

describe('--team', () => {
  test("puts the sides on an example arena's positions", async () => {
    const { stdout } = await runCommand(
      words('duel Spotter Sweeper --team 2 --arena example:forts --seed 1'),
    );
    expect(stdout).toMatch(/Spotter #2 .* at \(1, 4\)/);
    expect(stdout).toMatch(/Sweeper #2 .* at \(19, 8\)/);
  });

  test.each([
    ['Hunter Seeker --team 11', 'from 1 to 10'],
    ['Hunter Seeker --team 10 --melee 6', 'up to 50 robots, and this one has 60'],
  ])('refuses tournament %s', async (line, message) => {
    expect(await runCommand(words(`tournament ${line}`))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe.each(['Champion', 'Lurker', 'Spotter'])("a user's own %s", (name) => {
  const own = (className = name) => heir(className, 'Madbot');

  test.each([name, name.toLowerCase()])('plays in a scenario as class %s', async (className) => {
    const cwd = folderWith({
      'own.ts': own(className),
      'field.txt': `M by N: 9 9\nsteps: 1\n${name} A 0 0\nMadbot B 8 8`,
    });
    const { robots } = await runJson(words('run field.txt --robot own.ts --seed 1'), { cwd });
    expect(robots[0].type).toBe(className);
  });

  test('keeps its name in a tournament, also beside the built-in one', async () => {
    const cwd = folderWith({ [`${name}.ts`]: own() });
    const names = async (rival: string) => {
      const line = `tournament ${name}.ts ${rival} --rounds 1 --jobs 1`;
      const { standings } = await runJson(words(line), { cwd });
      return standings.map((row: { name: string }) => row.name);
    };
    expect(await names('Madbot')).toContain(name);
    expect(new Set(await names(name)).size).toBe(2);
  });

  test('is a folder of entrants, if one has that name', async () => {
    const cwd = folderWith({ [`${name}/Old.ts`]: own('Old') });
    const { comparison } = await runJson(words(`tournament ${name} Madbot --rounds 1 --jobs 1`), {
      cwd,
    });
    expect(comparison.name).toBe('Old');
  });
});
