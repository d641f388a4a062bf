import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import {
  fileErrorCause,
  freeNameBeside,
  KeptElsewhere,
  OutputFile,
} from '@robotwar/programs/internal/system';
import { asText, Ledger, textIn } from './ledger.ts';

/** Turns a failure of the disk into a clear error. */
function writingTo<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const cause = code === 'EEXIST' ? 'a part of its path is not a folder' : fileErrorCause(error);
    throw new UsageError(`cannot write ${path}: ${cause}`);
  }
}

/** Our files in a folder that also holds the user's. Names have forward slashes. */
export class OwnFiles {
  /** Files that could not take their places. */
  readonly problems: KeptElsewhere[] = [];
  /** Sentences on what was kept aside or removed. */
  readonly notes: string[] = [];
  readonly #ledger: Ledger;
  /** By identity, since on some disks two spellings are one file. */
  readonly #current = new Set<string>();

  constructor(
    private readonly root: string,
    ledgerFile: string,
  ) {
    this.#ledger = new Ledger(root, ledgerFile);
  }

  /** Returns the file's path. */
  write(name: string, content: string | Uint8Array): string {
    const path = join(this.root, name);
    const text = asText(content);
    writingTo(path, () => {
      fs.mkdirSync(dirname(path), { recursive: true });
      const old = textIn(path);
      const isChanged = old !== text;
      if (isChanged && fs.existsSync(path)) this.#keepIfEdited(name, old);
      this.#ledger.add(name, text);
      if (isChanged) this.#replace(path, content);
      this.#current.add(fs.realpathSync.native(path));
    });
    return path;
  }

  /** Removes what earlier runs wrote and this one has not, unless it was changed. */
  removeStale(): void {
    const stale = new Set<string>();
    for (const name of this.#ledger.paths) {
      if (name.split(/[/\\]/).includes('..')) continue;
      const path = join(this.root, name);
      writingTo(path, () => {
        const exists = fs.existsSync(path);
        if (exists && this.#current.has(fs.realpathSync.native(path))) return;
        stale.add(name);
        const text = exists && fs.lstatSync(path).isFile() ? textIn(path) : undefined;
        if (text !== undefined && this.#ledger.has(name, text)) this.#remove(name);
      });
    }
    this.#ledger.forget(stale);
  }

  #remove(name: string): void {
    const path = join(this.root, name);
    fs.rmSync(path);
    const folder = dirname(path);
    if (!name.includes('/'))
      return void this.notes.push(`${path} is removed, as its marks are those of an earlier run.`);
    if (!fs.lstatSync(folder).isDirectory() || fs.readdirSync(folder).length > 0) return;
    fs.rmdirSync(folder);
    this.notes.push(`${folder} is removed, as no student has that folder any more.`);
  }

  #keepIfEdited(name: string, old: string | undefined): void {
    const path = join(this.root, name);
    if (!fs.statSync(path).isFile())
      throw new UsageError(
        `cannot write ${path}: a folder or the like is in its place; move it away`,
      );
    if (old !== undefined && (this.#ledger.has(name, old) || this.#ledger.isUnedited(old))) return;
    const kept = freeNameBeside(path.replace(/\.\w+$/, '-edited$&'), 1);
    fs.copyFileSync(path, kept, fs.constants.COPYFILE_EXCL);
    this.notes.push(`${path} was changed by hand, and that version is kept as ${kept}.`);
  }

  #replace(path: string, content: string | Uint8Array): void {
    const file = new OutputFile(path);
    try {
      file.write(content);
      file.commit();
    } catch (error) {
      if (!(error instanceof KeptElsewhere)) throw error;
      this.problems.push(error);
    }
  }
}
