// One strategy in each language on UC Irvine's 10,000 public worlds, beside a bare Python loop that
// plays the Python agent in its own process. Builds are cached before the clock starts.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, robotwarJson, run, scratchFolder, SHARED } from '../checks/support.ts';
import { median, millisecondsOf } from './support.ts';

const ROUNDS = 3;
const AGENTS = join(ROOT, 'apps/cli/test/course-agents');
const FILES = {
  TypeScript: 'Explorer.ts',
  Python: 'uci-python/MyAI.py',
  'C++': 'uci-cpp/MyAI.cpp',
  Java: 'uci-java/MyAI.java',
};

function compare(archive: string): void {
  const folder = scratchFolder();
  run('tar', ['-xzf', archive, '-C', folder]);
  const worlds = join(folder, 'uci-worlds');
  cpSync(join(AGENTS, FILES.Python), join(folder, 'MyAI.py'));
  cpSync(join(ROOT, 'apps/cli/dist/kits/python/Agent.py'), join(folder, 'Agent.py'));

  const loop = (): number =>
    Number(run('python3', [join(SHARED, 'reference/uci-loop.py'), folder, worlds]));
  const players = new Map([['bare Python loop', loop]]);
  for (const [language, file] of Object.entries(FILES)) {
    const agent = ['--agent', join(AGENTS, file)];
    robotwarJson(['wumpus', 'run', ...agent]);
    const words = ['wumpus', 'eval', worlds, ...agent];
    players.set(language, () => robotwarJson<{ score: { mean: number } }>(words).score.mean);
  }

  const rows = [...players].map(([name, play]) => ({ name, play, times: [] as number[], mean: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const row of rows) row.times.push(millisecondsOf(() => (row.mean = row.play())));
  }
  const baseline = median(rows[0]!.times);
  const table = rows.map(({ name, times, mean }) => {
    const row = {
      seconds: Number((median(times) / 1000).toFixed(2)),
      'x the loop': Number((median(times) / baseline).toFixed(2)),
      'mean score': Number(mean.toFixed(4)),
    };
    return [name, row] as const;
  });
  console.table(Object.fromEntries(table));
}

const archive = join(SHARED, 'wumpus/uci-worlds.tar.gz');
if (existsSync(archive)) compare(archive);
else console.log(`Skipped: it needs ${archive}.`);
