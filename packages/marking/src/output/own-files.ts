import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { UsageError } from '@robotwar/core/internal/support';
import * as system from '@robotwar/programs/internal/system';

const STATE = '.robotwar';
/** More than any file of ours. */
const MOST_BYTES = 600_000_000;
const LONGEST_TEXT = 100_000_000;

/** The file appears whole or not at all, and a failure is a clear error. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const file = new system.OutputFile(path);
  file.write(content);
  file.commit();
}

/** Undefined for what is missing, is no file, or is too large to be ours. */
function bytesIn(path: string): Buffer | undefined {
  const stats = fs.existsSync(path) && fs.statSync(path);
  return stats && stats.isFile() && stats.size <= MOST_BYTES ? fs.readFileSync(path) : undefined;
}

function fingerprintOf(bytes: Uint8Array | undefined): string {
  if (bytes === undefined) return 'none';
  const isText = bytes.length <= LONGEST_TEXT && isUtf8(bytes);
  return system.fingerprintOf(isText ? Buffer.from(bytes).toString() : hash('sha256', bytes));
}

/** The paths that an older version wrote, which its class page links to. */
function pathsOfOlderVersion(root: string): string[] {
  const page = bytesIn(join(root, 'index.html'))?.toString() ?? '';
  return [...page.matchAll(/<a href="(students\/[^"/]+)\/index\.html">/g)]
    .map(([, link]) => unescape(link!.replaceAll('&#39;', "'")))
    .filter((folder) => system.isFolder(join(root, folder)))
    .flatMap((folder) => fs.readdirSync(join(root, folder)).map((name) => `${folder}/${name}`))
    .filter((path) => /\/(index\.html|game-\d+\.jsonl|world-\d+\.txt|OTHERS)$/.test(path));
}

/** Turns a failure of the disk into a clear error. */
function writingTo(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const cause = system.fileErrorCause(code === 'EEXIST' ? { code: 'ENOTDIR' } : error);
    throw new UsageError(`cannot write ${path}: ${cause}`);
  }
}

/** What `--out` names. It replaces and removes only files that it wrote, and nobody has changed. */
export class OwnFiles {
  readonly cacheFolder: string;
  /** Sentences for the user on what was kept aside or removed. */
  readonly notes: string[] = [];
  readonly #problems: string[] = [];
  /** A line for each file that was written, with its fingerprint and its name. */
  readonly #ledger: Set<string>;
  readonly #ledgerFile: string;
  /** By identity, since on some disks two spellings are one file. */
  readonly #current = new Set<string>();

  /** A contest has its own ledger, so that it can share a folder with marks. */
  constructor(
    readonly path: string,
    ledgerName = 'written',
  ) {
    this.cacheFolder = this.stateFile('results');
    this.#ledgerFile = this.stateFile(ledgerName);
    writingTo(`in ${path}`, () => {
      fs.mkdirSync(this.cacheFolder, { recursive: true });
      fs.accessSync(path, fs.constants.W_OK);
    });
    writingTo(this.#ledgerFile, () => fs.appendFileSync(this.#ledgerFile, ''));
    const lines = fs.readFileSync(this.#ledgerFile, 'utf8');
    this.#ledger = new Set(lines.split('\n'));
    // An older version kept fingerprints alone.
    for (const name of lines === '' || lines.includes(' ') ? [] : pathsOfOlderVersion(path)) {
      const fingerprint = fingerprintOf(bytesIn(join(path, name)));
      if (this.#ledger.has(fingerprint)) this.#record(`${fingerprint} ${name}`);
    }
  }

  /** The seed of the last run into a folder. */
  static seedOf(path: string): number | undefined {
    const seed = Number(bytesIn(join(path, STATE, 'seed'))?.toString() || NaN);
    return Number.isSafeInteger(seed) ? seed : undefined;
  }

  keepSeed(seed: number): void {
    writeWhole(this.stateFile('seed'), String(seed));
  }

  /** Where the folder remembers something from run to run. */
  stateFile(name: string): string {
    return join(this.path, STATE, name);
  }

  /** `name` has forward slashes. Returns the file's path. */
  write(name: string, content: string | Uint8Array): string {
    const path = join(this.path, name);
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    writingTo(path, () => {
      fs.mkdirSync(dirname(path), { recursive: true });
      const old = bytesIn(path);
      const isChanged = !old?.equals(bytes);
      if (isChanged && fs.existsSync(path)) this.#keepIfEdited(name, fingerprintOf(old));
      this.#record(`${fingerprintOf(bytes)} ${name}`);
      try {
        if (isChanged) writeWhole(path, bytes);
      } catch (error) {
        if (!(error instanceof system.KeptElsewhere)) throw error;
        this.#problems.push(error.message);
      }
      this.#current.add(fs.realpathSync.native(path));
    });
    return path;
  }

  /** Removes what earlier runs wrote and this one has not, unless it was changed. */
  removeStale(): void {
    for (const line of this.#ledger) {
      const [, fingerprint, name] = /^(\w+) (.+)/s.exec(line) ?? [];
      if (name === undefined || name.split(/[/\\]/).includes('..')) continue;
      const path = join(this.path, name);
      writingTo(path, () => {
        if (fs.existsSync(path) && this.#current.has(fs.realpathSync.native(path))) return;
        // Whatever appears at this path later is somebody else's.
        this.#ledger.delete(line);
        const isOurs = fingerprintOf(bytesIn(path)) === fingerprint && fs.lstatSync(path).isFile();
        if (isOurs) this.#remove(name);
      });
    }
    writeWhole(this.#ledgerFile, [...this.#ledger].join('\n'));
  }

  /** Throws if a file could not take its place, as when Excel holds the old one. */
  throwProblems(): void {
    if (this.#problems.length > 0) throw new Error(this.#problems.join('\n'));
  }

  #record(line: string): void {
    // A line that a full disk has cut short must not spoil the next.
    if (!this.#ledger.has(line)) fs.appendFileSync(this.#ledgerFile, `\n${line}`);
    this.#ledger.add(line);
  }

  #remove(name: string): void {
    const path = join(this.path, name);
    fs.rmSync(path);
    const folder = dirname(path);
    if (!name.includes('/'))
      return void this.notes.push(`${path} is removed, as its marks are those of an earlier run.`);
    if (!fs.lstatSync(folder).isDirectory() || fs.readdirSync(folder).length > 0) return;
    fs.rmdirSync(folder);
    this.notes.push(`${folder} is removed, as no student has that folder any more.`);
  }

  #keepIfEdited(name: string, fingerprint: string): void {
    const path = join(this.path, name);
    const cause = 'a folder or the like is in its place; move it away';
    if (!fs.statSync(path).isFile()) throw new UsageError(`cannot write ${path}: ${cause}`);
    if (this.#ledger.has(`${fingerprint} ${name}`)) return;
    // Wherever we wrote it, nobody's changes are in it.
    if ([...this.#ledger].some((line) => line.startsWith(fingerprint))) return;
    const kept = system.freeNameBeside(path.replace(/\.\w+$/, '-edited$&'), 1);
    fs.copyFileSync(path, kept, fs.constants.COPYFILE_EXCL);
    this.notes.push(`${path} was changed by hand, and that version is kept as ${kept}.`);
  }
}
