import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

export const PROGRAM = fileURLToPath(new URL('../dist/robotwar.js', import.meta.url));
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export interface Options {
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

/** Runs the built program as a process. Where a test needs none, `runCommand` is much quicker. */
export function robotwar(words: string[], { cwd = ROOT, input = '', env }: Options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...words], {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    timeout: 110_000,
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** Runs it with --json, expects success and returns the document. */
export function robotwarJson(words: string[], options?: Options) {
  const { status, stdout, stderr } = robotwar([...words, '--json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
