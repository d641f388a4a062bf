import { statSync } from 'node:fs';
// The library as one file loads in a third of the time.
import * as zip from '@zip.js/zip.js/index.min.js';
import { IS_LINK, NEEDS_PASSWORD } from '../listed-file.ts';
import type { StoredName } from '../names.ts';
import { readRange, type Contents } from './contents.ts';

/** Stored, Deflate and Deflate64. */
const METHODS_OF_ZIP_JS = [0, 8, 9];
const OPTIONS = { useWebWorkers: false };

class FileReader extends zip.Reader<string> {
  constructor(private readonly file: string) {
    super(file);
    this.size = statSync(file).size;
  }

  override readUint8Array(start: number, length: number): Uint8Array {
    return readRange(this.file, start, Math.max(0, Math.min(length, this.size - start)));
  }
}

/** Windows writes backslashes between folders, but in Big5 and Shift JIS one may end a letter. */
function partsOf({ filename, filenameUTF8 }: zip.Entry): StoredName[] {
  return filename.split(filenameUTF8 ? /[/\\]/ : /\/|(?<!\P{ASCII})\\/u).map((text) => ({
    text,
    spelling: filenameUTF8 || /^\p{ASCII}*$/u.test(text) ? text : `/${text}`,
  }));
}

async function contentOf(item: zip.FileEntry): Promise<Uint8Array> {
  const { compressionMethod, uncompressedSize, crc32 } = item;
  if (METHODS_OF_ZIP_JS.includes(compressionMethod))
    return item.getData(new zip.Uint8ArrayWriter(), { checkCrc32: true });
  // libarchive knows LZMA and bzip2 but loses names, so it gets a zip of this one file.
  const packed = await item.getData(new zip.Uint8ArrayWriter(), { passThrough: true });
  const single = new zip.ZipWriter(new zip.Uint8ArrayWriter(), OPTIONS);
  const facts = { passThrough: true, compressionMethod, uncompressedSize, crc32 };
  await single.add('file', new zip.Uint8ArrayReader(packed), { ...facts, dataDescriptor: false });
  return (await import('./libarchive.ts')).firstFileOf(await single.close());
}

export async function readZip(file: string, contents: Contents): Promise<void> {
  // By default the library gives up the whole archive for one name that climbs.
  const reader = new zip.ZipReader(new FileReader(file), { ...OPTIONS, strictness: 'tolerant' });
  for await (const item of reader.getEntriesGenerator()) {
    const parts = partsOf(item);
    contents.hasLostLetters ||= item.filename.includes('\ufffd');
    const refusal = item.symlink ? IS_LINK : item.encrypted ? NEEDS_PASSWORD : undefined;
    if (item.directory || parts.at(-1)!.text === '') contents.add(parts, { isFolder: true });
    // Reading fails as soon as it passes this size.
    else contents.add(parts, { size: item.uncompressedSize, refusal, read: () => contentOf(item) });
  }
}
