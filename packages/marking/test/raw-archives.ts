// Archives whose names are any bytes, as older tools write them. Nothing in them is compressed.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';

export const sampleArchive = (name: string) =>
  readFileSync(new URL(`archives/${name}`, import.meta.url));

export const latin1 = (text: string) => Buffer.from(text, 'latin1');

/** Little-endian numbers, each with its count of bytes. */
function fields(...values: [value: number, bytes: number][]) {
  return Buffer.concat(
    values.map(([value, size]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

function unicodePathField(stored: Buffer, name: string) {
  const text = Buffer.from(name);
  const head = fields([0x7075, 2], [5 + text.length, 2], [1, 1], [crc32(stored), 4]);
  return Buffer.concat([head, text]);
}

export function rawZip(files: [name: Buffer, text: string, unicodeName?: string][]) {
  const locals: Buffer[] = [];
  const centrals: Buffer[] = [];
  for (const [name, text, unicodeName] of files) {
    const data = Buffer.from(text);
    const extra = unicodeName ? unicodePathField(name, unicodeName) : Buffer.alloc(0);
    const sizes = fields([crc32(data), 4], [data.length, 4], [data.length, 4]);
    const lengths = fields([name.length, 2], [extra.length, 2]);
    const facts = Buffer.concat([fields([20, 2]), Buffer.alloc(8), sizes, lengths]);
    const offset = fields([Buffer.concat(locals).length, 4]);
    centrals.push(latin1('PK\x01\x02\x14\0'), facts, Buffer.alloc(10), offset, name, extra);
    locals.push(latin1('PK\x03\x04'), facts, name, extra, data);
  }
  const [body, list] = [Buffer.concat(locals), Buffer.concat(centrals)];
  const counts = fields([files.length, 2], [files.length, 2], [list.length, 4], [body.length, 4]);
  return Buffer.concat([body, list, latin1('PK\x05\x06\0\0\0\0'), counts, Buffer.alloc(2)]);
}

export function rawTar(files: [name: Buffer, text: string][]) {
  const blocks = files.flatMap(([name, text]) => {
    const header = Buffer.alloc(512);
    name.copy(header);
    header.write(text.length.toString(8).padStart(11, '0'), 124);
    header.write('        0', 148);
    header.write('ustar\x0000', 257);
    const sum = header.reduce((total, byte) => total + byte, 0);
    header.write(`${sum.toString(8).padStart(6, '0')}\0`, 148);
    return [header, Buffer.from(text), Buffer.alloc(-text.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

/** Version 5 of the format, as RARLAB's technical note describes it. Texts are below 128 bytes. */
export function rarOf(files: Record<string, string>) {
  const block = (...parts: Iterable<number>[]) => {
    const header = parts.flatMap((part) => [...part]);
    const sized = Buffer.from([header.length, ...header]);
    return Buffer.concat([fields([crc32(sized), 4]), sized]);
  };
  const entries = Object.entries(files).flatMap(([path, text]) => {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const start = [2, 2, data.length, 4, data.length, 0x20];
    return [block(start, fields([crc32(data), 4]), [0, 0, name.length], name), data];
  });
  const signature = latin1('Rar!\x1a\x07\x01\0');
  return Buffer.concat([signature, block([1, 0, 0]), ...entries, block([5, 0, 0])]);
}
