import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
export const PROGRAM = join(ROOT, 'apps/cli/dist/robotwar.js');
/** The folder of public data and the C reference, which are not part of the project. */
export const SHARED = process.env.ROBOTWAR_SHARED ?? resolve(ROOT, '../shared');

/** A folder that is removed when the process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'robotwar-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program to its end and returns its output. Throws if it fails. */
export function run(program: string, words: readonly (string | number)[], cwd = ROOT): string {
  return execFileSync(program, words.map(String), {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
    timeout: 900_000,
  });
}

export function robotwarJson<Document>(
  words: readonly (string | number)[],
  cwd?: string,
): Document {
  return JSON.parse(run(process.execPath, [PROGRAM, ...words, '--json'], cwd)) as Document;
}

/** Compiles the independent C implementation of the rules, and returns the program's path. */
export function buildReference(): string {
  const program = join(scratchFolder(), 'battle');
  run('gcc', ['-O2', join(SHARED, 'reference/battle.c'), '-lm', '-o', program]);
  return program;
}

export function sharedScenarios(): string[] {
  const folder = join(SHARED, 'scenarios');
  const names = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  if (names.length === 0) throw new Error(`${folder} holds no scenario`);
  return names.sort().map((name) => join(folder, name));
}
