import * as fs from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { fileErrorCause } from './file-errors.ts';
import { standardInput } from './input.ts';

const COPY_BYTES = 1 << 20;
/** Windows numbers files with 64 bits, so two of them can round to one `number`. */
const EXACT = { bigint: true } as const;

/** The same for every name of one file: relative, through a link, or as standard input. */
function identityOf(path: string, isInput: boolean): string {
  try {
    const { descriptor } = standardInput;
    const stats =
      isInput && path === '-' ? fs.fstatSync(descriptor, EXACT) : fs.statSync(path, EXACT);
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

function isStandardOutput({ dev, ino }: fs.BigIntStats): boolean {
  const streams = [1, 2].map((descriptor) => fs.fstatSync(descriptor, EXACT));
  return streams.some((stream) => stream.dev === dev && stream.ino === ino);
}

const tempFileBeside = (target: string): string =>
  join(dirname(target), `.robotwar-${crypto.randomUUID()}.tmp`);

/** "marks-2.csv" for "marks.csv", or the next number that is free. Copy 1 has no number. */
export function freeNameBeside(path: string, firstCopy = 2): string {
  const { dir, name, ext } = parse(path);
  for (let copy = firstCopy; ; copy++) {
    const candidate = copy === 1 ? path : join(dir, `${name}-${copy}${ext}`);
    if (!fs.lstatSync(candidate, { throwIfNoEntry: false })) return candidate;
  }
}

/** A finished file could not take the place of the old one, and lies beside it. */
export class KeptElsewhere extends Error {
  constructor(wanted: string, path: string, cause: unknown) {
    const why = `${fileErrorCause(cause)}; is it open in another program?`;
    super(`cannot replace ${wanted}: ${why} The new file is ${path}`, { cause });
  }
}

/** A file that appears whole or not at all. Opening it shows at once whether it can be written. */
export class OutputFile {
  readonly #name: string;
  readonly #descriptor: number;
  /** Absent for a device or a pipe, which cannot be replaced. */
  readonly #target: { readonly path: string; readonly mode: number | undefined } | undefined;

  constructor(path: string) {
    this.#name = path;
    try {
      const existing = fs.statSync(path, { ...EXACT, throwIfNoEntry: false });
      if (existing && !existing.isFile()) {
        this.#descriptor = fs.openSync(path, 'w');
        return;
      }
      if (existing && isStandardOutput(existing))
        throw new Error("the program's own output goes there");
      if (existing) fs.accessSync(path, fs.constants.W_OK);
      const target = existing ? fs.realpathSync(path) : resolve(path);
      this.#target = { path: target, mode: existing && Number(existing.mode) };
      const tempFile = tempFileBeside(target);
      this.#descriptor = fs.openSync(tempFile, 'wx+');
      // An open file without a name vanishes with the process, however that ends.
      fs.unlinkSync(tempFile);
    } catch (error) {
      throw new UsageError(`cannot write ${path}: ${fileErrorCause(error)}`);
    }
  }

  write(content: string | Uint8Array): void {
    this.#attempt(() => fs.writeFileSync(this.#descriptor, content));
  }

  /** Puts the file in its place, or throws `KeptElsewhere`. */
  commit(): void {
    const target = this.#target;
    if (target === undefined) return this.discard();
    const tempFile = tempFileBeside(target.path);
    try {
      this.#attempt(() => {
        fs.writeFileSync(tempFile, '', { flag: 'wx', mode: target.mode });
        const chunk = Buffer.allocUnsafe(COPY_BYTES);
        for (let at = 0; at < fs.fstatSync(this.#descriptor).size;) {
          const size = fs.readSync(this.#descriptor, chunk, 0, COPY_BYTES, at);
          fs.appendFileSync(tempFile, chunk.subarray(0, size));
          at += size;
        }
      });
      try {
        fs.renameSync(tempFile, target.path);
      } catch (error) {
        const kept = freeNameBeside(target.path);
        this.#attempt(() => fs.renameSync(tempFile, kept));
        throw new KeptElsewhere(this.#name, kept, error);
      }
    } finally {
      fs.rmSync(tempFile, { force: true });
      this.discard();
    }
  }

  discard(): void {
    fs.closeSync(this.#descriptor);
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw new Error(`cannot write ${this.#name}: ${fileErrorCause(error)}`, { cause: error });
    }
  }
}

/** Prints a result, then puts each file in its place. No failure keeps the rest from being done. */
export async function printAndCommit(
  print: () => Promise<unknown>,
  files: readonly (OutputFile | undefined)[],
): Promise<void> {
  const failures: Error[] = [];
  for (const step of [print, ...files.map((file) => () => file?.commit())]) {
    try {
      await step();
    } catch (failure) {
      failures.push(failure as Error);
    }
  }
  if (failures.length > 1) throw new Error(failures.map(({ message }) => message).join('\n'));
  if (failures[0]) throw failures[0];
}
