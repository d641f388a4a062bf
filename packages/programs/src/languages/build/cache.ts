import { spawnSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shorten } from '@robotwar/core/internal/support';
import { cacheFolder } from '../../system/environment.ts';
import { cannotRun, fileErrorCause } from '../../system/file-errors.ts';
import { confined } from '../../process/confinement.ts';
import type { Confinement } from '../../process/launch.ts';
import { changedOutsideFiles, recordOutsideFiles } from './outside-files.ts';
import type { Files } from './sources.ts';
import type { Tool } from './tools.ts';

const SECONDS_TO_COMPILE = 120;
const MOST_OUTPUT = 16_000_000;

/** All that a build's result depends on. */
export interface Recipe {
  readonly tool: Tool;
  readonly files: Files;
  /** What the tool prints is read as rules for `make`. */
  readonly args: readonly string[];
  /** Our own files that the arguments name. */
  readonly reads?: readonly string[];
  readonly confinement?: Confinement;
}

/** Its message is what the compiler wrote. */
export class CompileFailure extends Error {}

/** What a compiler says when the machine, and not the code, has stopped it. */
const MACHINE_LIMIT =
  /No space left on device|Disk quota exceeded|File size limit exceeded|File too large|out of memory|memory exhausted|Killed signal/i;

/** Returns what it printed. */
function compile(recipe: Recipe, folder: string, isFirstTry = true): string {
  const { tool, reads, confinement } = recipe;
  // Its messages are read, so they must be in English.
  const plain = { ...tool, args: recipe.args, reads, cwd: folder, env: { LANGUAGE: 'en' } };
  const { command, args, cwd, env } = confined(plain, confinement, true);
  const { status, signal, stdout, stderr, error } = spawnSync(command, args!, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 1000 * SECONDS_TO_COMPILE,
    maxBuffer: MOST_OUTPUT,
    windowsHide: true,
  });
  if (status === 0) return stdout;
  const isLate = (error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  // The time may have passed in a pause.
  if (isLate && isFirstTry) return compile(recipe, folder, false);
  if (isLate) throw cannotRun(tool.command, `the compiler did not end in ${SECONDS_TO_COMPILE} s`);
  // The compiler's own lines, and not the user's code that it quotes below them.
  const own = stderr?.replace(/^\s.*|^src\/.*:\d+:(?!.*fatal error).*/gm, '') ?? '';
  const limit = MACHINE_LIMIT.exec(own)?.[0];
  if (stderr && limit === undefined) throw new CompileFailure(stderr);
  const cause = limit ?? error?.message ?? signal ?? shorten(stdout.trim(), 200);
  throw cannotRun(tool.command, `the compiler was stopped: ${cause}`);
}

function folderFor(facts: readonly unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(facts));
  const folder = join(cacheFolder(), hash.digest('hex').slice(0, 32));
  // An outdated build may be running somewhere, so the new one gets another name.
  const changed = changedOutsideFiles(folder);
  return changed.length === 0 ? folder : folderFor([folder, changed]);
}

function folderOf({ tool, files, args, confinement }: Recipe): string {
  // What a compiler could see decides what it builds.
  return folderFor([tool.identity, [...files], args, confinement?.protection]);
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
  const draft = join(cacheFolder(), `draft-${randomBytes(8).toString('hex')}`);
  try {
    for (const [name, text] of recipe.files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true, mode: 0o700 });
      writeFileSync(join(draft, name), text);
    }
    recordOutsideFiles(draft, compile(recipe, draft));
    renameSync(draft, folder);
  } catch (failure) {
    if (existsSync(folder)) return folder;
    if (!(failure as NodeJS.ErrnoException).syscall) throw failure;
    const message = `cannot keep built programs here: ${fileErrorCause(failure)}`;
    throw cannotRun(cacheFolder(), message, 'set ROBOTWAR_CACHE to a folder that you may write in');
  } finally {
    if (existsSync(draft)) rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
