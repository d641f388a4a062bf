// 7z, rar and the rarer kinds of packing.
import { readFileSync, statSync } from 'node:fs';
import { ArchiveReader, libarchiveWasm } from 'libarchive-wasm';
import { HAND_IN_LIMITS } from '../limits.ts';
import { IS_LINK, IS_SPECIAL, NEEDS_PASSWORD } from '../listed-file.ts';
import { ShutArchive, type Contents } from './contents.ts';

type ArchiveItem = NonNullable<ReturnType<ArchiveReader['nextEntry']>>;

/** Each has a memory of its own, which is freed with it, so no archive can spoil the next. */
async function readerOf(bytes: Uint8Array): Promise<ArchiveReader> {
  const signed = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  return new ArchiveReader(await libarchiveWasm(), signed);
}

const contentOf = (item: ArchiveItem): Uint8Array =>
  new Uint8Array(item.readData()?.buffer ?? new ArrayBuffer(0));

function refusalOf(item: ArchiveItem): string | undefined {
  const kind = item.getFiletype();
  if (kind === 'SymbolicLink' || item.getHardlinkTarget()) return IS_LINK;
  return kind === 'File' || kind === 'Directory' ? undefined : IS_SPECIAL;
}

export async function firstFileOf(archive: Uint8Array): Promise<Uint8Array> {
  const item = (await readerOf(archive)).nextEntry();
  if (!item) throw new Error('it is packed in an unknown way');
  return contentOf(item);
}

export async function readWithLibarchive(file: string, contents: Contents): Promise<void> {
  if (statSync(file).size > HAND_IN_LIMITS.archiveBytes)
    throw new ShutArchive(`is larger than ${HAND_IN_LIMITS.archiveBytes / 1e6} MB`);
  const reader = await readerOf(readFileSync(file));
  for (const item of reader.entries()) {
    if (item.isEncrypted()) throw new ShutArchive(NEEDS_PASSWORD);
    // This build gives "*" for a letter outside ASCII, or no name at all.
    const name = item.getPathname();
    if (name === '') throw new ShutArchive('holds a name that cannot be read');
    contents.hasLostLetters ||= name.includes('*');
    const parts = name.split(/[/\\]/).map((text) => ({ text, spelling: text }));
    const isFolder = item.getFiletype() === 'Directory';
    const facts = { isFolder, size: item.getSize(), refusal: refusalOf(item) };
    await contents.addPassing(parts, facts, () => [contentOf(item)]);
  }
  // The list ends at a fault just as it does at the end, and a 7z that is cut short seems empty.
  if (reader.hasEncryptedData()) throw new ShutArchive(NEEDS_PASSWORD);
  const fault = reader.libarchive.error_string(reader.archive);
  if (fault || contents.used.files === 0) throw new Error(fault);
}
