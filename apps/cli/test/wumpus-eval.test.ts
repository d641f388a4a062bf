import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { ROOT } from './program.ts';
import { EVAL, agents, agentFile } from './wumpus-eval-setup.ts';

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
  expect(score.mean).toBeCloseTo(-(30 - faults + 1000 * faults) / 30, 10);
  const again = /to see it: .*?(wumpus run .*)/.exec(stderr)![1]!.split(' ');
  expect((await runJson(again, { cwd })).fault).toContain('"run away"');
});

it('ranks an agent that throws below one that climbs out', async () => {
  const cwd = folderWith({
    'Throw.js': agentFile(`process() { throw new Error('no'); }`),
    'Climb.js': agentFile(`process() { return 'climb'; }`),
  });
  const words = [...EVAL, '--rules', 'uci', '--worlds', '9', ...agents('Throw.js', 'Climb.js')];
  const { stdout } = await runCommand([...words, '--jobs', '1'], { cwd });
  expect(stdout).toMatch(/Faults\n[^]*Climb\.js +-1\.00 .* 0\nThrow\.js +-1000\.00 .* 9\n/);
  expect(stdout).toContain('Throw.js is worse than Climb.js');
});

it("merges the first release's faults as it scored them, and says so", async () => {
  const shard = join(ROOT, 'apps/cli/test/fixtures/wumpus-eval-faults-v1.json');
  expect(await runJson(['merge', shard])).toMatchObject({
    faults: 9,
    score: { mean: 0 },
    notes: [expect.stringContaining('charged nothing for 9 faults')],
  });
});

it('plays the agents that load, and gives none of their figures to one that does not', async () => {
  const cwd = folderWith({ 'Bad.js': 'class {', 'Worse.js': '' });
  const words = [...EVAL, '--worlds', '5', '--jobs', '1', ...agents('Bad.js')];
  const { stdout, stderr } = await runCommand([...words, ...agents('random')], { cwd });
  expect(stderr).toContain('Bad.js:1:');
  expect(stdout).toMatch(/\nrandom [^]*Bad\.js does not load/);
  const result = await runJson([...words, ...agents('random')], { cwd });
  expect(result).toMatchObject({
    agent: 'Bad.js',
    agents: [{ agent: 'random' }],
    leftOut: [{ agent: 'Bad.js' }],
  });
  expect(result.score).toBeUndefined();
  expect((await runCommand([...words, ...agents('Worse.js')], { cwd })).status).toBe(2);
});

it.each([
  ['--rules textbook --size 5', true],
  ['--rules textbook', false],
  ['--rules uci --size 5', false],
])('with %s, says that best is told the size: %s', async (options, isSaid) => {
  const words = [...EVAL, '--worlds', '1', ...options.split(' '), ...agents('random', 'best')];
  expect((await runCommand(words)).stdout.includes("best is told the cave's size")).toBe(isSaid);
});

it('writes a set that plays as its seed does, and overwrites nothing', async () => {
  const cwd = folderWith({ 'taken/cave-000003.txt': 'mine' });
  const options = ['--rules', 'uci', '--seed', '1'];
  const generate = (out: string) =>
    runCommand(['wumpus', 'generate', ...options, '--count', '12', '--out', out], { cwd });
  expect((await generate('new/set')).status).toBe(0);
  expect(await runJson([...EVAL, 'new/set', '--jobs', '1'], { cwd })).toEqual(
    await runJson(['wumpus', 'eval', ...options, '--worlds', '12', '--jobs', '1']),
  );
  expect(await generate('taken')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(readdirSync(join(cwd, 'taken'))).toEqual(['cave-000003.txt']);
  expect(readFileSync(join(cwd, 'taken/cave-000003.txt'), 'utf8')).toBe('mine');
});

it('plays every cave of a BTH file, and shows a fault in the right one', async () => {
  const cwd = folderWith({
    'maps.txt': 'NEW 4\nW 4 4\nG 2 1\nEND\nNEW 4\nW 1 2\nG 3 3\nEND\n',
    'Mine.js': agentFile(`process({ stench }) { return stench ? 'scream' : 'climb'; }`),
  });
  const words = [...EVAL, 'maps.txt', ...agents('Mine.js'), '--jobs', '1', '--json'];
  const { stdout, stderr } = await runCommand(words, { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ rules: 'textbook', worlds: 2, faults: 1 });
  const again = /to see it: .*?(wumpus run .*)/.exec(stderr)![1]!.split(' ');
  expect((await runJson(again, { cwd })).fault).toContain('"scream"');
});

describe.each([[[]], [['--sandbox']]])('an agent that imports a table, with %j,', (flags) => {
  const run = (table: string, from = './table.json') => {
    const code = `import table from '${from}' with { type: 'json' };\n${agentFile('process() { return table.move; }')}`;
    const cwd = folderWith({ 'own/Mine.ts': code, 'own/table.json': table, 'other.json': table });
    return runCommand(['wumpus', 'run', ...agents('own/Mine.ts'), ...flags], { cwd });
  };

  it('plays by it', async () => {
    const { stdout } = await run(`\ufeff{"move": "climb",\r\n"note": "require('./Mine.ts')"}`);
    expect(stdout).toContain('Left without the gold after 1 move');
  });

  it.each([
    ['{"move":\n NaN}', /table\.json:2:2: error: this is not valid JSON: it goes wrong at NaN/],
    ['{"move": 1,\n}', /table\.json:2:1: .*goes wrong at }/],
    ['{"move": "cli', /table\.json:1:14: .*ends too soon/],
    ['', /table\.json:1:1: .*ends too soon/],
  ])('is told where %j is damaged', async (table, cause) => {
    expect(await run(table)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  });

  it('gets a large one, or one from outside its folder, only if it is trusted', async () => {
    const large = await run(`{"move": "climb"}${' '.repeat(2_000_000)}`);
    const outside = await run('{"move": "climb"}', '../other.json');
    expect([large.status, outside.status]).toEqual(flags.length > 0 ? [2, 2] : [0, 0]);
  });
});
