// All files of a hand-in, with those in its archives, and which of them the limits let be copied.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isCode } from '@robotwar/programs/internal/loading';
import { ShutArchive } from './archives/contents.ts';
import { isSource, isUnneeded } from './clutter.ts';
import type { Upload } from './layouts.ts';
import { HAND_IN_ARCHIVES, HAND_IN_LIMITS } from './limits.ts';
import { ARCHIVE_ENDING, listArchive, whyNotOpened } from './list-archive.ts';
import { IS_LINK, IS_SPECIAL, type ListedFile } from './listed-file.ts';
import { byCodeUnits, harmless } from './names.ts';

export interface GatheredFile extends Pick<Upload, 'entry' | 'order'> {
  /** Its path in the hand-in, with forward slashes. An archive is a folder there. */
  readonly name: string;
  /** Below the download's root. */
  readonly origin: string;
}

export function throwIfDiskIsFull(error: unknown): void {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOSPC' || code === 'EDQUOT') throw error;
}

const hasLostName = ({ path }: ListedFile): boolean =>
  isCode(path.at(-1)!) && /[*\ufffd]/.test(path.at(-1)!);

export class Gathering {
  readonly files: GatheredFile[] = [];
  readonly unneeded: string[] = [];
  /** Clauses on links and pipes that do not have the name of code. */
  readonly skipped: string[] = [];
  readonly obstacles: string[] = [];
  readonly #left = { ...HAND_IN_ARCHIVES, archives: HAND_IN_LIMITS.archives as number };

  constructor(private readonly scratch: string) {}

  /** Throws only when the disk is full. */
  async add({ entry, path, order }: Upload, origin: string, nesting = 0): Promise<void> {
    const name = path.map(harmless).join('/');
    const { refusal, isFolder } = entry;
    if (isFolder || (name === '' && refusal === undefined)) return;
    if (isUnneeded(name)) return void this.unneeded.push(name);
    const isArchive = ARCHIVE_ENDING.test(name);
    if (refusal !== undefined) {
      const isNoFile = refusal === IS_LINK || refusal === IS_SPECIAL;
      const list = isNoFile && !isArchive && !isCode(name) ? this.skipped : this.obstacles;
      return void list.push(`${path.join('/') || origin} ${refusal}`);
    }
    if (!isArchive) return void this.files.push({ name, origin, order, entry });
    const archive = await this.#open(entry, nesting + 1).catch((error: unknown) => {
      throwIfDiskIsFull(error);
      return void this.obstacles.push(`${name} ${whyNotOpened(error)}`);
    });
    if (archive?.hasLostLetters && archive.files.some(hasLostName))
      this.obstacles.push(`${name} holds code with a name that cannot be read in full`);
    for (const inner of archive?.files ?? []) {
      const upload = { entry: inner, path: [...path, ...inner.path], order };
      await this.add(upload, [origin, ...inner.path].join('/'), nesting + 1);
    }
  }

  async #open({ size, read }: ListedFile, nesting: number): ReturnType<typeof listArchive> {
    const { archives, archiveBytes, nesting: deepest } = HAND_IN_LIMITS;
    const left = this.#left;
    if (nesting > deepest) throw new ShutArchive(`is more than ${deepest} archives deep`);
    if (size > archiveBytes) throw new ShutArchive(`is larger than ${archiveBytes / 1e6} MB`);
    if (--left.archives < 0)
      throw new ShutArchive(`is not opened, as the limit is ${archives} archives`);
    if (size > left.mostBytes)
      throw new ShutArchive('is not opened, as the archives are too large together');
    left.mostBytes -= size;
    const copy = join(mkdtempSync(join(this.scratch, 'archive-')), 'archive');
    writeFileSync(copy, await read());
    const archive = await listArchive(copy, this.scratch, left);
    left.mostFiles -= archive.used.files;
    left.mostBytes -= archive.used.bytes;
    return archive;
  }
}

type Selection = Record<'kept' | 'tooMany' | 'tooLarge', GatheredFile[]>;

/** Files of one folder and ending. Generated worlds are one large group, and an agent's table is not. */
const groupOf = ({ name }: GatheredFile): string => `${posix.dirname(name)}/${posix.extname(name)}`;

/** Code comes first, then small groups before large ones, then small files before large ones. */
export function withinLimits(files: readonly GatheredFile[]): Selection {
  const crowds = new Map<string, number>();
  for (const group of files.map(groupOf)) crowds.set(group, (crowds.get(group) ?? 0) + 1);
  const ranked = files
    .map((file) => ({ file, crowd: crowds.get(groupOf(file))!, isData: !isSource(file.name) }))
    .sort(
      (a, b) =>
        Number(a.isData) - Number(b.isData) ||
        a.crowd - b.crowd ||
        a.file.entry.size - b.file.entry.size ||
        byCodeUnits(a.file.name, b.file.name),
    );
  const { kept, tooMany, tooLarge }: Selection = { kept: [], tooMany: [], tooLarge: [] };
  let room = HAND_IN_LIMITS.bytes;
  for (const { file, crowd, isData } of ranked) {
    const isHopeless = isData && crowd > HAND_IN_LIMITS.files;
    if (isHopeless || kept.length === HAND_IN_LIMITS.files) tooMany.push(file);
    else if (file.entry.size > room) tooLarge.push(file);
    else {
      kept.push(file);
      room -= file.entry.size;
    }
  }
  return { kept, tooMany, tooLarge };
}
