// As much of the WebAssembly binary format as QuickJS's build uses:
// https://webassembly.github.io/spec/core/binary/

export const Op = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  branch: 0x0c,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  const: 0x41,
  const64: 0x42,
  lessThan: 0x48,
  add: 0x6a,
  shiftRight: 0x76,
  subtract: 0x6b,
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
} as const;

export const I32 = 0x7f;
export const NO_RESULT = 0x40;

/** A number in signed LEB128. For a number from 0 up, that is valid unsigned LEB128 too. */
export function leb(value: number): number[] {
  const low = value & 0x7f;
  const isLast = value >= -64 && value < 64;
  return isLast ? [low] : [low | 0x80, ...leb(value >> 7)];
}

export function sized(bytes: Iterable<number>): number[] {
  const all = [...bytes];
  return leb(all.length).concat(all);
}

export class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++]!;
  }

  number(): number {
    const byte = this.byte();
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.number();
  }

  take(length = this.bytes.length - this.at): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }

  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.number() }, readItem);
  }

  instruction(): { op: number; bytes: Uint8Array } {
    const start = this.at;
    let op = this.byte();
    if (op === 0xfc) op = 0xfc00 + this.number();
    if (op === 0x0e) this.list(() => this.number());
    if (op === 0x43 || op === 0x44) this.take(op === 0x43 ? 4 : 8);
    else for (let left = numbersAfter(op); left > 0; left--) this.number();
    return { op, bytes: this.bytes.subarray(start, this.at) };
  }
}

/** Ranges of opcodes, and how many numbers follow each. */
const IMMEDIATES = [
  [0x00, 0x01, 0],
  [0x02, 0x04, 1],
  [0x05, 0x05, 0],
  [0x0b, 0x0b, 0],
  [0x0c, 0x0e, 1],
  [0x0f, 0x0f, 0],
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x1a, 0x1b, 0],
  [0x20, 0x24, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
  [0x45, 0xc4, 0],
  [0xfc00, 0xfc07, 0],
  [Op.memoryCopy, Op.memoryCopy, 2],
  [Op.memoryFill, Op.memoryFill, 1],
] as const;

function numbersAfter(op: number): number {
  const range = IMMEDIATES.find(([first, last]) => op >= first && op <= last);
  if (range === undefined) throw new Error(`unknown instruction 0x${op.toString(16)}`);
  return range[2];
}
