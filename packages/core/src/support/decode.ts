// A browser's own decoder, but a library's on Node: Node 20's misreads Windows-1252.
import { getBOMEncoding, TextDecoder } from '#encoding';

/** Tells UTF-16 by its byte-order mark or, as a text starts with ASCII, by a zero byte. */
export function sniffEncoding(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const zero = bytes.length < 2 || bytes[0] === bytes[1] ? -1 : bytes.subarray(0, 2).indexOf(0);
  return getBOMEncoding(bytes) ?? (zero < 0 ? 'utf-8' : zero === 0 ? 'utf-16be' : 'utf-16le');
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = sniffEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1252, less its byte-order mark. */
export function decodeText(source: string | Uint8Array): string {
  return (typeof source === 'string' ? source : decodeBytes(source)).replace(/^\ufeff+/, '');
}

/** The lines of a text, whatever its line ends, also where a conversion has doubled the CR. */
export function* linesOf(text: string): Generator<string, void> {
  let start = 0;
  for (const end of text.matchAll(/\r{0,2}\n|\r/g)) {
    yield text.slice(start, end.index);
    start = end.index + end[0].length;
  }
  yield text.slice(start);
}
