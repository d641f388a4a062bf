// Bytes 0x80 to 0x9f of Windows-1252; its other bytes equal their code points.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function fromCodes(codes: Uint8Array | Uint16Array): string {
  let text = '';
  for (let start = 0; start < codes.length; start += 8192) {
    text += String.fromCharCode(...codes.subarray(start, start + 8192));
  }
  return text;
}

/** Tells the encoding from the first bytes of a file, with or without a byte-order mark. */
export function sniffEncoding(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first !== 0 && second === 0) return 'utf-16le';
  return first === 0 && second !== 0 && second !== undefined ? 'utf-16be' : 'utf-8';
}

function decodeUtf16(bytes: Uint8Array, littleEndian: boolean): string {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return fromCodes(
    Uint16Array.from({ length: bytes.length >> 1 }, (_, i) => data.getUint16(2 * i, littleEndian)),
  );
}

function decodeEightBit(bytes: Uint8Array): string {
  const raw = fromCodes(bytes);
  try {
    // The language's only UTF-8 decoder: TextDecoder belongs to Node and the DOM.
    return raw.replace(/[\x80-\xff]+/g, (run) =>
      decodeURIComponent(run.replace(/[^]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`)),
    );
  } catch {
    return raw.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]!);
  }
}

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1252, less its byte-order mark. */
export function decodeText(source: string | Uint8Array): string {
  let text = source;
  if (typeof text !== 'string') {
    const encoding = sniffEncoding(text);
    text = encoding === 'utf-8' ? decodeEightBit(text) : decodeUtf16(text, encoding === 'utf-16le');
  }
  return text.replace(/^\ufeff+/, '');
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
