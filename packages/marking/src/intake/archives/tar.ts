import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { isUtf8 } from 'node:buffer';
import { decodeText } from '@robotwar/core/internal/support';
import { extract } from 'tar-stream';
import { IS_LINK, IS_SPECIAL } from '../listed-file.ts';
import type { StoredName } from '../names.ts';
import type { Contents } from './contents.ts';

function partsOf(name: Buffer): StoredName[] {
  // In Big5 and Shift JIS, half of a letter may look like a backslash.
  const spellings = name.toString('latin1').split(isUtf8(name) ? /[/\\]/ : '/');
  return spellings.map((spelling) => ({
    spelling,
    text: decodeText(Buffer.from(spelling, 'latin1')),
  }));
}

/** Not left to libarchive, whose build for WebAssembly reads only ASCII names in a tar. */
export async function readTar(file: string, isPacked: boolean, contents: Contents): Promise<void> {
  // Latin-1 keeps every byte. The library's types lack this option.
  const tar = extract({ filenameEncoding: 'latin1' } as object);
  const streams = [createReadStream(file), ...(isPacked ? [createGunzip()] : []), tar as never];
  // A failure also ends the loop below, which reports it.
  void pipeline(streams).catch(() => undefined);
  for await (const item of tar) {
    const { name, type, size = 0, pax } = item.header;
    // The library always takes the name in an extended header for UTF-8.
    const isExtended = (pax as { path?: string } | null | undefined)?.path !== undefined;
    contents.hasLostLetters ||= name.includes('\ufffd');
    const isPlain = type === 'file' || type === 'directory';
    const facts = {
      isFolder: type === 'directory',
      size,
      refusal: isPlain ? undefined : /link/.test(String(type)) ? IS_LINK : IS_SPECIAL,
    };
    const parts = partsOf(Buffer.from(name, isExtended ? 'utf8' : 'latin1'));
    await contents.addPassing(parts, facts, () => item as AsyncIterable<Uint8Array>);
    item.resume();
  }
}
