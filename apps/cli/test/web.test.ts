import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readlinkSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { PROGRAM } from './program.ts';

async function serve(): Promise<URL & { pid?: number }> {
  const child = spawn(process.execPath, [PROGRAM, 'web', '--port', '0'], { cwd: folderWith() });
  onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))));
  for await (const line of createInterface(child.stdout))
    return Object.assign(new URL(line), { pid: child.pid });
  throw new Error('robotwar web ended without an address');
}

test('serves the page and its script on the loopback address, from any folder', async () => {
  const address = await serve();
  expect(address.hostname).toBe('127.0.0.1');
  const html = await (await fetch(address)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(html)![1]!, address));
  expect(script.status).toBe(200);
  expect(script.headers.get('content-type')).toMatch(/javascript/);
});

test('serves nothing but the page', async () => {
  const { hostname, port } = await serve();
  for (const path of ['/missing.js', '/../robotwar.js', '/%2e%2e/robotwar.js', '/%']) {
    const [response] = await once(get({ hostname, port, path, agent: false }), 'response');
    response.resume();
    expect(response.statusCode, path).toBe(404);
  }
});

test.runIf(process.platform === 'linux')('a cancelled download leaves no file open', async () => {
  const { hostname, port, pid } = await serve();
  const assets = readdirSync(join(dirname(PROGRAM), 'web', 'assets'));
  const path = `/assets/${assets.find((name) => name.startsWith('typing-worker'))}`;
  const openFiles = () =>
    readdirSync(`/proc/${pid}/fd`).filter((fd) =>
      readlinkSync(`/proc/${pid}/fd/${fd}`).endsWith(path),
    );
  const downloads = [1, 2, 3].map(() => get({ hostname, port, path, agent: false }));
  await Promise.all(downloads.map((download) => once(download, 'response')));
  expect(openFiles()).toHaveLength(3);
  for (const download of downloads) download.destroy();
  await expect.poll(openFiles).toEqual([]);
});

test('explains a port that is taken or impossible', async () => {
  const { port } = await serve();
  expect(await runCommand(['web', '--port', port])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: cannot serve on port \d+: it is in use.*--port\n$/),
  });
  expect((await runCommand(['web', '--port', '70000'])).status).toBe(2);
});
