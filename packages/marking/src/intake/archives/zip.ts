import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
// The library as one file loads in a third of the time.
import {
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/index.min.js';
import { IS_LINK, NEEDS_PASSWORD } from '../listed-file.ts';
import type { StoredName } from '../names.ts';
import type { Contents } from './contents.ts';

/** Stored, Deflate and Deflate64. */
const METHODS_OF_ZIP_JS = [0, 8, 9];
const OPTIONS = { useWebWorkers: false };

class FileReader extends Reader<number> {
  constructor(private readonly descriptor: number) {
    super(descriptor);
    this.size = fstatSync(descriptor).size;
  }

  override readUint8Array(start: number, length: number): Uint8Array {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - start)));
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, start));
  }
}

/** Windows writes backslashes between folders, but in Big5 and Shift JIS one may end a letter. */
function partsOf({ filename, filenameUTF8 }: Entry): StoredName[] {
  return filename.split(filenameUTF8 ? /[/\\]/ : /\/|(?<!\P{ASCII})\\/u).map((text) => ({
    text,
    spelling: filenameUTF8 || /^\p{ASCII}*$/u.test(text) ? text : `/${text}`,
  }));
}

async function contentOf(item: FileEntry): Promise<Uint8Array> {
  const { compressionMethod, uncompressedSize, crc32 } = item;
  if (METHODS_OF_ZIP_JS.includes(compressionMethod))
    return item.getData(new Uint8ArrayWriter(), { checkCrc32: true });
  // libarchive knows LZMA and bzip2 but loses names, so it gets a zip of this one file.
  const packed = await item.getData(new Uint8ArrayWriter(), { passThrough: true });
  const single = new ZipWriter(new Uint8ArrayWriter(), { ...OPTIONS, dataDescriptor: false });
  const facts = { passThrough: true, compressionMethod, uncompressedSize, crc32 };
  await single.add('file', new Uint8ArrayReader(packed), facts);
  const { firstFileOf } = await import('./libarchive.ts');
  return firstFileOf(await single.close());
}

/** Its files can be read until the returned function is called. */
export async function readZip(file: string, contents: Contents): Promise<() => void> {
  const descriptor = openSync(file, 'r');
  try {
    // By default the library gives up the whole archive for one name that climbs.
    const zip = new ZipReader(new FileReader(descriptor), { ...OPTIONS, strictness: 'tolerant' });
    for await (const item of zip.getEntriesGenerator()) {
      const parts = partsOf(item);
      contents.hasLostLetters ||= item.filename.includes('\ufffd');
      if (item.directory || parts.at(-1)!.text === '') {
        contents.add(parts, { isFolder: true });
        continue;
      }
      contents.add(parts, {
        // Reading fails as soon as it passes this.
        size: item.uncompressedSize,
        refusal: item.symlink ? IS_LINK : item.encrypted ? NEEDS_PASSWORD : undefined,
        read: () => contentOf(item),
      });
    }
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
  return () => closeSync(descriptor);
}
