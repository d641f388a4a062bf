import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shorten } from '@robotwar/core/internal/support';
import { cacheFolder } from '../../system/cache-folder.ts';
import { cannotRun } from '../../system/cannot-run.ts';
import { fileErrorCause } from '../../system/file-errors.ts';
import { confined } from '../../process/confinement.ts';
import { environmentOf, type Confinement, type Launch } from '../../process/launch.ts';
import { changedOutsideFiles, recordOutsideFiles } from './outside-files.ts';
import type { Files } from './sources.ts';
import type { Tool } from './tools.ts';

const SECONDS_TO_COMPILE = 120;
const MOST_OUTPUT = 16_000_000;

/** All that a build's result depends on. */
export interface Recipe {
  readonly tool: Tool;
  readonly files: Files;
  /** The tool's arguments, for each run of it. What it prints is read as rules for `make`. */
  readonly steps: readonly (readonly string[])[];
  /** Our own files that the steps name. */
  readonly reads?: readonly string[];
  readonly confinement?: Confinement;
}

/** Its message is what the compiler wrote. */
export class CompileFailure extends Error {}

/** What a compiler says when the machine, and not the code, has stopped it. */
const MACHINE_LIMIT =
  /No space left on device|Disk quota exceeded|File size limit exceeded|File too large|out of memory|memory exhausted|Killed signal/i;

/** Returns what it printed. */
function runCompiler(launch: Launch, tool: Tool, isFirstTry = true): string {
  const { command, args = [], cwd } = launch;
  const { status, signal, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: environmentOf(launch),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 1000 * SECONDS_TO_COMPILE,
    maxBuffer: MOST_OUTPUT,
    windowsHide: true,
  });
  if (status === 0) return stdout;
  const isLate = (error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  // The time may have passed in a pause.
  if (isLate && isFirstTry) return runCompiler(launch, tool, false);
  if (isLate) throw cannotRun(tool.command, `the compiler did not end in ${SECONDS_TO_COMPILE} s`);
  // The compiler's own lines, and not the user's code that it quotes below them.
  const own = stderr?.replace(/^\s.*|^src\/.*:\d+:(?!.*fatal error).*/gm, '') ?? '';
  const limit = MACHINE_LIMIT.exec(own)?.[0];
  if (stderr && limit === undefined) throw new CompileFailure(stderr);
  const cause = limit ?? error?.message ?? signal ?? shorten(stdout.trim(), 200);
  throw cannotRun(tool.command, `the compiler was stopped: ${cause}`);
}

function cacheProblem(error: unknown): Error {
  const hint = 'set ROBOTWAR_CACHE to a folder that you may write in';
  return cannotRun(
    cacheFolder(),
    `cannot keep built programs here: ${fileErrorCause(error)}`,
    hint,
  );
}

/** A folder in the cache that holds a recipe's files. */
function newDraft(cache: string, files: Files): string {
  let draft: string | undefined;
  try {
    mkdirSync(cache, { recursive: true, mode: 0o700 });
    draft = mkdtempSync(join(cache, 'draft-'));
    for (const [name, text] of files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writeFileSync(join(draft, name), text);
    }
    return draft;
  } catch (error) {
    if (draft !== undefined) rmSync(draft, { recursive: true, force: true });
    throw cacheProblem(error);
  }
}

function folderFor(facts: readonly unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(facts));
  const folder = join(cacheFolder(), hash.digest('hex').slice(0, 32));
  // An outdated build may be running somewhere, so the new one gets another name.
  const changed = changedOutsideFiles(folder);
  return changed.length === 0 ? folder : folderFor([folder, changed]);
}

function folderOf({ tool, files, steps, confinement }: Recipe): string {
  // What a compiler could see decides what it builds.
  return folderFor([tool.identity, [...files], steps, confinement?.protection]);
}

export function isBuilt(recipe: Recipe): boolean {
  return existsSync(folderOf(recipe));
}

/**
 * The folder in which a recipe has been followed, now or earlier. It gets its name only when it is
 * whole, so any number of processes may build at once. Throws a `CompileFailure`.
 */
export function built(recipe: Recipe): string {
  const folder = folderOf(recipe);
  if (existsSync(folder)) return folder;
  const draft = newDraft(dirname(folder), recipe.files);
  try {
    const { tool, reads, confinement } = recipe;
    const printed = recipe.steps.map((args) => {
      // Its messages are read, so they must be in English.
      const launch = { command: tool.command, args, reads, cwd: draft, env: { LANGUAGE: 'en' } };
      return runCompiler(confinement ? confined(launch, confinement, true) : launch, tool);
    });
    recordOutsideFiles(draft, printed.join('\n'));
    renameSync(draft, folder);
  } catch (failure) {
    if (existsSync(folder)) return folder;
    throw (failure as NodeJS.ErrnoException).syscall ? cacheProblem(failure) : failure;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
