import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { cannotRun } from '../../system/cannot-run.ts';
import { fileErrorCause } from '../../system/file-errors.ts';
import { confined } from '../../process/confinement.ts';
import { environmentOf, type Confinement, type Launch } from '../../process/launch.ts';
import type { Files } from './sources.ts';
import type { Tool } from './tools.ts';

const SECONDS_TO_COMPILE = 120;

/** All that a build's result depends on. */
export interface Recipe {
  readonly tool: Tool;
  readonly files: Files;
  /** The tool's arguments, for each run of it. */
  readonly steps: readonly (readonly string[])[];
  /** Our own files that the steps name. */
  readonly reads?: readonly string[];
  readonly confinement?: Confinement;
}

/** Its message is what the compiler wrote. */
export class CompileFailure extends Error {}

export function cacheFolder(): string {
  const { ROBOTWAR_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const caches = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache');
  return resolve(ROBOTWAR_CACHE || join(caches, 'robotwar'));
}

/** What a compiler says when the machine, and not the code, has stopped it. */
const MACHINE_LIMIT =
  /No space left on device|Disk quota exceeded|File size limit exceeded|File too large|out of memory|memory exhausted|Killed signal/i;

function runCompiler(launch: Launch, tool: Tool): void {
  const { command, args = [], cwd } = launch;
  const { status, signal, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: environmentOf(launch),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 1000 * SECONDS_TO_COMPILE,
    windowsHide: true,
  });
  if (status === 0) return;
  const isLate = (error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  if (isLate) throw cannotRun(tool.command, `the compiler did not end in ${SECONDS_TO_COMPILE} s`);
  const output = stderr || stdout;
  // The compiler's own lines, and not the user's code that it quotes below them.
  const limit = MACHINE_LIMIT.exec(
    output?.replace(/^\s.*|^src\/.*:\d+:(?!.*fatal error).*/gm, '') ?? '',
  )?.[0];
  if (output && limit === undefined) throw new CompileFailure(output);
  throw cannotRun(tool.command, `the compiler was stopped: ${limit ?? error?.message ?? signal}`);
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
    const hint = 'set ROBOTWAR_CACHE to a folder that you may write in';
    throw cannotRun(cache, `cannot keep built programs here: ${fileErrorCause(error)}`, hint);
  }
}

function folderOf({ tool, files, steps, confinement }: Recipe): string {
  // What a compiler could see decides what it builds.
  const facts = [tool.identity, [...files], steps, confinement?.protection];
  const hash = createHash('sha256').update(JSON.stringify(facts));
  return join(cacheFolder(), hash.digest('hex').slice(0, 32));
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
    for (const args of recipe.steps) {
      // Its messages are read, so they must be in English.
      const launch = { command: tool.command, args, reads, cwd: draft, env: { LANGUAGE: 'en' } };
      runCompiler(confinement ? confined(launch, confinement, true) : launch, tool);
    }
    renameSync(draft, folder);
  } catch (failure) {
    if (!existsSync(folder)) throw failure;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
