import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileErrorCause, UsageError } from './errors.ts';

const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;
const unfinished = new Set<OutputFile>();

/** The same for every name of one file: relative, through a link, or as standard input. */
function identityOf(path: string, isInput: boolean): string {
  try {
    const isStdin = isInput && path === '-';
    const stats = isStdin ? fs.fstatSync(0, { bigint: true }) : fs.statSync(path, { bigint: true });
    if (stats.isFile()) return `${stats.dev}:${stats.ino}`;
    return isInput ? '' : resolve(path);
  } catch {
    const folder = dirname(resolve(path));
    return join(fs.existsSync(folder) ? fs.realpathSync(folder) : folder, basename(path));
  }
}

/** Refuses output options, such as `{ '--log': 'log.txt' }`, that name an input or each other. */
export function refuseOverwrites(
  inputs: readonly string[],
  outputs: Readonly<Record<string, string | undefined>>,
): void {
  const named = Object.entries(outputs).filter(([, path]) => path !== undefined);
  if (named.length === 0) return;
  const taken = new Map(inputs.map((path) => [identityOf(path, true), `the input ${path}`]));
  for (const [option, path] of named as [string, string][]) {
    if (path === '-' || path === '') throw new UsageError(`${option} takes the name of a file`);
    const identity = identityOf(path, false);
    const owner = taken.get(identity);
    if (owner !== undefined) throw new UsageError(`${option} ${path} would overwrite ${owner}`);
    taken.set(identity, `the file of ${option}`);
  }
}

function discardAll(): void {
  for (const file of unfinished) file.discard();
}

function exitOnSignal(signal: keyof typeof SIGNAL_EXIT_CODES): void {
  // Another listener means that the command handles the signal itself.
  if (process.listenerCount(signal) === 1) process.exit(SIGNAL_EXIT_CODES[signal]);
}

function guardUnfinished(method: 'on' | 'off'): void {
  process[method]('exit', discardAll);
  for (const signal of Object.keys(SIGNAL_EXIT_CODES)) process[method](signal, exitOnSignal);
}

/** A file that appears whole or not at all. Opening it shows at once whether it can be written. */
export class OutputFile {
  readonly #name: string;
  readonly #descriptor: number;
  /** Absent for a device or a pipe, which cannot be replaced. */
  readonly #draft: { readonly path: string; readonly target: string } | undefined;

  constructor(path: string) {
    this.#name = path;
    try {
      const existing = fs.statSync(path, { throwIfNoEntry: false });
      if (existing === undefined || existing.isFile()) {
        if (existing) fs.accessSync(path, fs.constants.W_OK);
        const target = existing ? fs.realpathSync(path) : resolve(path);
        const name = `.robotwar-${crypto.randomUUID()}.tmp`;
        this.#draft = { path: join(dirname(target), name), target };
      }
      this.#descriptor = fs.openSync(this.#draft?.path ?? path, 'w', existing?.mode);
    } catch (error) {
      throw new UsageError(`cannot write ${path}: ${fileErrorCause(error)}`);
    }
    if (unfinished.size === 0) guardUnfinished('on');
    unfinished.add(this);
  }

  write(text: string): void {
    try {
      fs.writeFileSync(this.#descriptor, text);
    } catch (error) {
      this.discard();
      throw new Error(`cannot write ${this.#name}: ${fileErrorCause(error)}`, { cause: error });
    }
  }

  /** Puts the file in its place. */
  commit(): void {
    if (this.#close() && this.#draft) fs.renameSync(this.#draft.path, this.#draft.target);
  }

  discard(): void {
    if (this.#close() && this.#draft) fs.rmSync(this.#draft.path, { force: true });
  }

  #close(): boolean {
    if (!unfinished.delete(this)) return false;
    if (unfinished.size === 0) guardUnfinished('off');
    fs.closeSync(this.#descriptor);
    return true;
  }
}
