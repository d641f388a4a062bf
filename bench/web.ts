// The web page in headless Chromium, without a GPU: the script that it needs before the first
// battle plays, and its frames with 500 robots on 200 x 200. The baseline is the demo of 8 robots.
import { gzipSync } from 'node:zlib';
import { encodeLink } from '../apps/web/src/documents/link.ts';
import { chromiumPath, HOW_TO_INSTALL, startSite } from '../apps/web/test/browser.ts';

const SCRIPT_LIMIT_BYTES = 92_000;
const SAMPLE_MS = 5000;
const REPEATED_STEPS = 4;
const TYPES = ['RoboCop', 'Terminator', 'BlueThunder', 'Madbot', 'RoboTank'];

if (chromiumPath === undefined) throw new Error(HOW_TO_INSTALL);
const { site, connect, close } = await startSite();
const browser = await connect();

async function open(fragment: string, heldBack?: string) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  if (heldBack) await page.route(heldBack, () => {});
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto(site.url + fragment);
  await page.getByText(/^Step [1-9]/).waitFor();
  return { page, scripts };
}

async function scriptBytes(heldBack?: string): Promise<number> {
  const { page, scripts } = await open('', heldBack);
  const bodies = await Promise.all(scripts);
  await page.close();
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

/** Runs in the page: the time from each frame to the next. */
async function frameGaps(ms: number): Promise<number[]> {
  const times = [await new Promise<number>(requestAnimationFrame)];
  while (times.at(-1)! - times[0]! < ms) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]!);
}

/** Runs in the page: plays the first steps over and over, since the field soon empties. */
function repeatStart(ms: number): void {
  const press = (key: string) => dispatchEvent(new KeyboardEvent('keydown', { key }));
  setInterval(() => ['Home', ' '].forEach(press), ms);
}

async function frames(fragment: string, stepsASecond: number) {
  const { page } = await open(fragment);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption(String(stepsASecond));
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
  await page.evaluate(repeatStart, (1000 * REPEATED_STEPS) / stepsASecond);
  const before = await busySeconds();
  const gaps = (await page.evaluate(frameGaps, SAMPLE_MS)).sort((a, b) => a - b);
  const busy = (await busySeconds()) - before;
  await page.getByRole('button', { name: 'Pause' }).click({ timeout: 10_000 });
  await page.close();
  const rounded = (value: number): number => Number(value.toFixed(1));
  return {
    'frames/s': rounded((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)),
    'median ms': rounded(gaps[gaps.length >> 1]!),
    '95th percentile ms': rounded(gaps[Math.floor(0.95 * gaps.length)]!),
    'main-thread CPU ms a frame': rounded((1000 * busy) / gaps.length),
  };
}

try {
  // The battle plays although the script for zooming never comes.
  const bytes = await scriptBytes('**/pan-zoom-*.js');
  const [needed, all] = [bytes, await scriptBytes()].map((size) => (size / 1000).toFixed(1));
  console.log(`Script before the first battle plays: ${needed} KB gzipped; ${all} KB with zooming`);
  if (bytes >= SCRIPT_LIMIT_BYTES) process.exitCode = 1;

  const robots = Array.from({ length: 500 }, (_, n) => `${TYPES[n % TYPES.length]} R${n} random`);
  const scenario = `M by N : 200 200\nsteps: 1000\n${robots.join('\n')}\n`;

  const crowd = `#link=${await encodeLink({ kind: 'battle', scenario, seed: 1, lives: 3 })}`;
  console.table({
    'the demo, 2 steps/s': await frames('', 2),
    '500 robots, 2 steps/s': await frames(crowd, 2),
    '500 robots, 16 steps/s': await frames(crowd, 16),
  });
} finally {
  await close();
}
