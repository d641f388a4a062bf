import { expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { EVAL, agents, agentFile } from './wumpus-eval-setup.ts';

it('plays every course world, and measures the gap to perfect play', async () => {
  const result = await runJson([
    ...EVAL,
    '--worlds',
    'all',
    ...agents('best', 'cautious'),
    '--review',
  ]);
  expect(result).toMatchObject({ rules: 'course', agent: 'best', worlds: 2730, wins: 2561 });
  const [best, cautious] = result.agents;
  expect([best.gap.mean, cautious.deaths]).toEqual([0, 0]);
  expect(cautious.gap.mean).toBeCloseTo((best.wins - cautious.wins) / 2730, 4);
});

it('gives the same result for any number of jobs or shards', async () => {
  const words = [...EVAL, '--rules', 'uci', '--worlds', '60', ...agents('best', 'random')];
  const whole = await runJson([...words, '--jobs', '1']);
  expect(whole.comparisons).toMatchObject([
    { agent: 'best', against: 'random', verdict: 'better' },
  ]);
  expect(await runJson([...words, '--jobs', '3'])).toEqual(whole);
  const cwd = folderWith();
  for (const i of [1, 2])
    await runCommand([...words, '--shard', `${i}/2`, '--out', `${i}.json`], { cwd });
  expect(await runJson(['merge', '2.json', '1.json'], { cwd })).toEqual(whole);
});

it('stops an agent that hangs in the same world on any workers and shards', async () => {
  const code = agentFile(`process({ breeze }) { while (breeze); return 'climb'; }`);
  const options = { cwd: folderWith({ 'Hang.js': code }), env: { ROBOTWAR_TIMEOUT: '0.3' } };
  const words = [...EVAL, '--rules', 'uci', '--worlds', '40', ...agents('Hang.js', 'random')];
  const whole = await runJson([...words, '--jobs', '2'], options);
  const [hanging, other] = whole.agents;
  expect([hanging.faults, hanging.hangs, other.unplayed]).toEqual([5, 5, 0]);
  expect(hanging.unplayed).toBeGreaterThan(0);
  for (const i of [1, 2]) {
    await runCommand([...words, '--jobs', '1', '--shard', `${i}/2`, '--out', `${i}.json`], options);
  }
  expect(await runJson(['merge', '1.json', '2.json'], options)).toEqual(whole);
  const { stdout } = await runCommand(['merge', '1.json', '2.json'], options);
  expect(stdout).toMatch(
    new RegExp(`Unplayed\\n[^]*random[^]*Hang\\.js .* ${hanging.unplayed}\\n`),
  );
  expect(stdout).toContain(`in the first ${40 - hanging.unplayed} worlds`);
});
