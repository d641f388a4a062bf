import { expect, it } from 'vitest';
import { decodeText } from './decode.ts';

const TEXT = 'José “€” 机器人 🤖';
const littleEndian = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16, low byte first', littleEndian],
  ['UTF-16, high byte first', (text) => littleEndian(text).swap16()],
])('reads %s, with and without a byte-order mark', (_, encode) => {
  expect([TEXT, `\ufeff${TEXT}`].map((text) => decodeText(encode(text)))).toEqual([TEXT, TEXT]);
});

it('reads Windows-1252, not Latin-1', () => {
  expect(decodeText(Uint8Array.of(0x4a, 0xe9, 0x93, 0x80, 0x94))).toBe('Jé“€”');
});
