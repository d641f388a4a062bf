import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
export const PROGRAM = join(ROOT, 'apps/cli/dist/robotwar.js');
export const PACKAGES = readdirSync(join(ROOT, 'packages'));
/** The folder of public data and the C reference, which are not part of the project. */
export const SHARED = process.env.ROBOTWAR_SHARED ?? resolve(ROOT, '../shared');

// Programs that the checks build stay out of the user's own cache.
process.env.ROBOTWAR_CACHE = join(ROOT, 'node_modules/.cache/robotwar');

const scratch = mkdtempSync(join(tmpdir(), 'robotwar-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A folder that is removed when the process ends. */
export const scratchFolder = (): string => mkdtempSync(join(scratch, 'folder-'));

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

/** The independent C implementation of each edition's rules, compiled, with each of its scenarios. */
export function referenceCases(): { name: string; scenario: string; reference: string }[] {
  return ['', '-2025'].flatMap((edition) => {
    const reference = join(scratchFolder(), 'battle');
    run('gcc', ['-O2', join(SHARED, `reference/battle${edition}.c`), '-lm', '-o', reference]);
    const folder = `scenarios${edition}`;
    const files = readdirSync(join(SHARED, folder)).filter((file) => file.endsWith('.txt'));
    if (files.length === 0) throw new Error(`${join(SHARED, folder)} holds no scenario`);
    return files.sort().map((file) => ({
      name: `${folder}/${file}`,
      scenario: join(SHARED, folder, file),
      reference,
    }));
  });
}
