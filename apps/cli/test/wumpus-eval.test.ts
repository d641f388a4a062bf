import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCommand, runJson } from './in-process.ts';
import { folderWith, ROOT } from './program.ts';

const EVAL = ['wumpus', 'eval', '--seed', '1'];
const agents = (...names: string[]): string[] => names.flatMap((name) => ['--agent', name]);
const agentFile = (body: string): string =>
  `import { Agent } from '@robotwar/wumpus'; export class Mine extends Agent { ${body} }`;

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

it('merges a shard that the first release wrote', async () => {
  const shard = join(ROOT, 'apps/cli/test/fixtures/wumpus-eval-shard-v1.json');
  expect(await runJson(['merge', shard])).toMatchObject({
    rules: 'course',
    worlds: 2730,
    agents: [
      { wins: 2561, deaths: 169 },
      { wins: 2366, gap: { worlds: 2730 } },
    ],
    comparisons: [{ verdict: 'better' }],
  });
});

it('cannot tell an agent from itself', async () => {
  const { stdout } = await runCommand([...EVAL, '--worlds', '20', ...agents('random', 'random')]);
  expect(stdout).toContain('Too close to tell');
});

it('reads a folder with its subfolders, less the clutter', async () => {
  const cwd = folderWith({
    'worlds/a.txt': '0 2 1 1 2 0',
    'worlds/more/b': '0 0 1 1 2 0',
    'worlds/README.md': 'Two caves.',
    'worlds/.DS_Store': new Uint8Array(8),
  });
  const result = await runJson([...EVAL, 'worlds'], { cwd });
  expect(result).toMatchObject({ worlds: 2, wins: 1, deaths: 1, score: { mean: 0.5, sd: 0.5 } });
});

it('lets one agent object learn over its tries', async () => {
  const cwd = folderWith({
    'cave.txt': 'size 4 wumpus 2 1 gold 4 4',
    'Mine.js': agentFile(`
      process() { return this.hasDied ? 'climb' : 'forward'; }
      gameOver(score) { this.hasDied ||= score < -1000; }`),
  });
  const result = await runJson([...EVAL, 'cave.txt', ...agents('Mine.js'), '--tries', '4'], {
    cwd,
  });
  expect(result).toMatchObject({ worlds: 1, deaths: 1, score: { mean: -251, se: null } });
});

it('counts faults, plays on, and gives the command that shows the first', async () => {
  const cwd = folderWith({
    'Mine.js': agentFile(`process({ breeze }) { return breeze ? 'run away' : 'climb'; }`),
  });
  const words = [...EVAL, '--rules', 'uci', '--worlds', '30', ...agents('Mine.js'), '--json'];
  const { status, stdout, stderr } = await runCommand(words, { cwd });
  const { worlds, faults, score } = JSON.parse(stdout);
  expect([status, worlds, faults > 0]).toEqual([0, 30, true]);
  expect(score.mean).toBeCloseTo(-(30 - faults) / 30, 10);
  const again = /to see it: .*?(wumpus run .*)/.exec(stderr)![1]!.split(' ');
  expect((await runJson(again, { cwd })).fault).toContain('"run away"');
});
