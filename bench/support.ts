import { spawnSync } from 'node:child_process';

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function millisecondsOf(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const REPORT_PEAK = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`;

/** Runs Node with these arguments, discarding its output. */
export function measureNode(
  words: readonly (string | number)[],
  cwd?: string,
): { seconds: number; megabytes: number } {
  const began = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, ...words.map(String)],
    {
      cwd,
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
      timeout: 1_200_000,
    },
  );
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`${words.join(' ')} failed: ${stderr}`);
  return { seconds, megabytes: Number(/peak (\d+)/.exec(stderr)![1]) / 1024 };
}
