// A battle, a duel, an agent and the type checker give in WebKit and Firefox what they give in
// Chromium, and a download has its work's name. It speaks WebDriver to each browser's own driver; WebKit's needs a display (xvfb-run).
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { encodeLink } from '../apps/web/src/documents/link.ts';
import { agentStarter, robotStarter } from '../packages/sandbox/dist/starters.js';
import { PROGRAM, scratchFolder } from './support.ts';

const PATIENCE_MS = 120_000;
const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

interface Browser {
  readonly driver: string;
  readonly capabilities: object;
  /** Accepts the name that the browser offers, if it asks before it saves. */
  readonly confirmDownload?: () => void;
}

const BROWSERS = {
  Chromium: {
    driver: 'chromedriver',
    capabilities: {
      'goog:chromeOptions': {
        args: ['--headless', '--disable-gpu', '--disable-background-networking', ...asRoot],
      },
    },
  },
  WebKit: {
    driver: 'WebKitWebDriver',
    capabilities: {},
    confirmDownload: () =>
      spawnSync(
        'xdotool',
        'search --onlyvisible --name ^Save windowfocus --sync key Return'.split(' '),
        { timeout: 10_000 },
      ),
  },
  Firefox: {
    driver: 'geckodriver',
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
  },
} satisfies Record<string, Browser>;

const robot = `${robotStarter('Mine')}const wrong: number = 'text';\n`;
const scenario = 'M by N: 12 12\nsteps: 80\nMine A random\nSeeker B random\nTactician C random\n';
const battle = await encodeLink({
  kind: 'battle',
  scenario,
  seed: 5,
  lives: 3,
  robot,
  name: 'Zoë: week 3.1',
  codeNames: ['Sniper v1.2'],
});
const cave = await encodeLink({
  kind: 'cave',
  world: '2 2 1 1 0 2',
  rules: 'course',
  seed: 3,
  agent: agentStarter('Mine'),
  player: 'agent',
});

const press = (label: string): string =>
  `[...document.querySelectorAll('button:enabled')].find((each) => each.innerText.trim() === '${label}')?.click();`;

/** Where to go, what to do until a region shows a pattern, that region, and the pattern. */
const STEPS: readonly (readonly [string, string, string, RegExp])[] = [
  [
    `battle&link=${battle}`,
    "document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));",
    'Standings',
    /Seeker/,
  ],
  ['robot', press('Duel RoboCop'), 'Verdict', /interval/],
  ['robot', '', 'Problems', /not assignable/],
  [`wumpus&link=${cave}`, '', 'Result', /moves?\./],
  ['agent', press('Score it'), 'Score', /interval/],
];

/** The screen, its button, and the file that this must give. */
const DOWNLOADS = [
  ['robot', 'Download the code', 'Sniper v1.2.ts', robot],
  ['scenario', 'Download', 'Zoë week 3.1.txt', scenario],
] as const;

/** A home folder for a browser, with the folder that it downloads to. */
function newHome(): { env: NodeJS.ProcessEnv; downloads: string } {
  const home = scratchFolder();
  const downloads = join(home, 'Downloads');
  mkdirSync(downloads);
  writeFileSync(join(home, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  return {
    env: { ...process.env, HOME: home, XDG_CONFIG_HOME: home, LC_ALL: 'C.UTF-8' },
    downloads,
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function until<Value>(
  what: string,
  attempt: () => Promise<Value | undefined>,
): Promise<Value> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(200)) {
    const value = await attempt();
    if (value !== undefined) return value;
  }
  assert.fail(`gave up waiting for ${what}`);
}

async function resultsIn(
  { driver, capabilities, confirmDownload }: Browser,
  site: string,
): Promise<string[]> {
  const port = await freePort();
  const { env, downloads } = newHome();
  const child = spawn(driver, [`--port=${port}`], { stdio: 'ignore', env });
  async function ask<Value>(
    path: string,
    body?: object,
    method = body ? 'POST' : 'GET',
  ): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json' },
    });
    const { value } = (await response.json()) as { value: Value };
    assert.ok(response.ok, `${driver}: ${JSON.stringify(value)}`);
    return value;
  }
  let session: string | undefined;
  try {
    await until(driver, () => ask('status').catch(() => undefined));
    session = `session/${(await ask<{ sessionId: string }>('session', { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await ask(`${session}/url`, { url: site });
    const execute = (script: string): Promise<string> =>
      ask(`${session}/execute/sync`, { script, args: [] });
    const results: string[] = [];
    for (const [fragment, action, region, pattern] of STEPS) {
      await execute(`location.hash = ${JSON.stringify(fragment)};`);
      const read = `return document.querySelector('[aria-label="${region}"]:not(button)')?.textContent ?? '';`;
      const text = await until(`${region} in ${driver}`, async () => {
        const shown = await execute(read);
        return pattern.test(shown) ? shown : void (await execute(action));
      });
      results.push(text);
    }
    for (const [screen, label, name, text] of DOWNLOADS) {
      await execute(`location.hash = '${screen}';`);
      const isShown = `return document.title.toLowerCase().startsWith('${screen}') && !!document.querySelector('.cm-content') || null;`;
      await until(`the ${screen} in ${driver}`, async () => (await execute(isShown)) ?? undefined);
      // A real click, since browsers hold back downloads that a script starts.
      const value = `//button[@aria-label="${label}" or normalize-space()="${label}"]`;
      const found = await ask<object>(`${session}/element`, { using: 'xpath', value });
      await ask(`${session}/element/${Object.values(found)[0]}/click`, {});
      const path = join(downloads, name);
      await until(`“${name}” from ${driver}`, async () => {
        confirmDownload?.();
        return (existsSync(path) && readFileSync(path, 'utf8') === text) || undefined;
      });
    }
    return results;
  } finally {
    if (session) await ask(session, undefined, 'DELETE');
    child.kill();
  }
}

const server = spawn(process.execPath, [PROGRAM, 'web', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
try {
  const site = String(await once(server.stdout, 'data')).trim();
  const expected = await resultsIn(BROWSERS.Chromium, site);
  for (const name of ['WebKit', 'Firefox'] as const) {
    assert.deepEqual(await resultsIn(BROWSERS[name], site), expected);
    console.log(`ok ${name}`);
  }
} finally {
  server.kill();
}
