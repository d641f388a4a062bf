import { Console } from 'node:console';
import { closeSync, createReadStream, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { expect, vi } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { ROOT, type Options } from './program.ts';

// The build, loaded by Node itself, since it finds its workers and Python files beside it.
const { main }: typeof import('../src/commands/main.ts') = createRequire(import.meta.url)(
  '../dist/main.js',
);

let isRunning = false;

function recordedStream() {
  const chunks: Buffer[] = [];
  const stream = new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
  return { stream, text: () => Buffer.concat(chunks).toString() };
}

/**
 * Runs a command in this process, which spares it Node's start. It borrows the process's folder,
 * environment and streams, so await each call. Signals, pipes, terminals and uncaught errors need
 * the real process of `program.ts`.
 */
export async function runCommand(
  words: string[],
  { cwd = ROOT, input = '', env = {} }: Options = {},
) {
  if (isRunning) throw new Error('The command before this one has not ended.');
  const home = process.cwd();
  const inputFile = join(folderWith({ input }), 'input');
  process.chdir(cwd);
  isRunning = true;
  const descriptor = openSync(inputFile, 'r');
  const stdin = createReadStream(inputFile);
  const [stdout, stderr] = [recordedStream(), recordedStream()];
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin as never),
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout.stream as never),
    vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr.stream as never),
  ];
  const testConsole = console;
  globalThis.console = new Console(stdout.stream, stderr.stream);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    const status = await main(words, descriptor);
    return { status, stdout: stdout.text(), stderr: stderr.text() };
  } finally {
    vi.unstubAllEnvs();
    globalThis.console = testConsole;
    for (const spy of spies) spy.mockRestore();
    stdin.on('error', () => undefined).destroy();
    closeSync(descriptor);
    process.chdir(home);
    isRunning = false;
  }
}

/** Runs it with --json, expects success and returns the document. */
export async function runJson(words: string[], options?: Options) {
  const { status, stdout, stderr } = await runCommand([...words, '--json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
