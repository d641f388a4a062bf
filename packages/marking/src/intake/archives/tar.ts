import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { isUtf8 } from 'node:buffer';
import { decodeText } from '@robotwar/core/internal/support';
import { extract, type Header } from 'tar-stream';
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

async function addItem(
  { name, type, size = 0, pax }: Header,
  content: AsyncIterable<unknown>,
  contents: Contents,
): Promise<void> {
  // The library always takes the name in an extended header for UTF-8.
  const isExtended = (pax as { path?: string } | null | undefined)?.path !== undefined;
  contents.hasLostLetters ||= name.includes('\ufffd');
  const isPlain = type === 'file' || type === 'directory';
  const refusal = isPlain ? undefined : /link/.test(String(type)) ? IS_LINK : IS_SPECIAL;
  const parts = partsOf(Buffer.from(name, isExtended ? 'utf8' : 'latin1'));
  const facts = { isFolder: type === 'directory', size, refusal };
  await contents.addPassing(parts, facts, () => content as AsyncIterable<Uint8Array>);
}

/** Not left to libarchive, whose build for WebAssembly reads only ASCII names in a tar. */
export function readTar(file: string, isPacked: boolean, contents: Contents): Promise<void> {
  // Latin-1 keeps every byte. The library's types lack this option.
  const tar = extract({ filenameEncoding: 'latin1' } as object);
  // The library's iterator would wait for ever on an archive that is cut short.
  tar.on('entry', (header, content, next) => {
    content.on('error', next);
    addItem(header, content, contents).then(() => {
      content.resume();
      next();
    }, next);
  });
  return pipeline([createReadStream(file), ...(isPacked ? [createGunzip()] : []), tar as never]);
}
