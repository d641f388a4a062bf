import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { inputError } from '@robotwar/core/internal/support';
import { fileErrorCause } from '../../system/file-errors.ts';
import { confined } from '../../process/confinement.ts';
import { environmentOf, type Confinement, type Launch } from '../../loading/child/launch.ts';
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

function runCompiler(launch: Launch): void {
  const { command, args = [], cwd } = launch;
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: environmentOf(launch),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 1000 * SECONDS_TO_COMPILE,
    windowsHide: true,
  });
  if (status === 0) return;
  const isLate = (error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  if (isLate) throw new CompileFailure(`the compiler did not end in ${SECONDS_TO_COMPILE} s`);
  throw new CompileFailure(stderr || stdout || (error?.message ?? 'the compiler was stopped'));
}

function newDraft(cache: string): string {
  try {
    mkdirSync(cache, { recursive: true, mode: 0o700 });
    return mkdtempSync(join(cache, 'draft-'));
  } catch (error) {
    const hint = 'set ROBOTWAR_CACHE to a folder that you may write in';
    throw inputError(cache, `cannot keep built programs here: ${fileErrorCause(error)}`, hint);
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
  const draft = newDraft(dirname(folder));
  try {
    for (const [name, text] of recipe.files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writeFileSync(join(draft, name), text);
    }
    const { tool, reads, confinement } = recipe;
    for (const args of recipe.steps) {
      // Its messages are read, so they must be in English.
      const launch = { command: tool.command, args, reads, cwd: draft, env: { LANGUAGE: 'en' } };
      runCompiler(confinement ? confined(launch, confinement, true) : launch);
    }
    renameSync(draft, folder);
  } catch (failure) {
    if (!existsSync(folder)) throw failure;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
