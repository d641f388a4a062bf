// Serves the built page from a sub-path, and drives the system's Chromium at it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from 'playwright-core';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** A second name for the server. Browsers do not trust it as they trust 127.0.0.1. */
export const SCHOOL_HOST = 'school.test';

export const HOW_TO_INSTALL =
  'Install Chromium (Debian: apt install chromium; Fedora: dnf install chromium) and put it on PATH, ' +
  'or set ROBOTWAR_CHROMIUM to the path of Chromium, Chrome or Edge.';

export const chromiumPath: string | undefined =
  process.env.ROBOTWAR_CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => PROGRAMS.map((program) => join(folder, program)))
    .find((path) => existsSync(path));

export interface Site {
  /** Where `chromium.connect` finds the browser. */
  readonly endpoint: string;
  readonly url: string;
}

export async function startSite(): Promise<{
  site: Site;
  connect(): Promise<Browser>;
  close(): Promise<void>;
}> {
  // Tests import this file too, and have no use for Vite.
  const { preview } = await import('vite');
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    base: '/some/class/',
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0, allowedHosts: [SCHOOL_HOST] },
  });
  const browser = await chromium.launchServer({
    host: '127.0.0.1',
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`,
    ],
  });
  return {
    site: { endpoint: browser.wsEndpoint(), url: server.resolvedUrls!.local[0]! },
    connect: () => chromium.connect(browser.wsEndpoint()),
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
