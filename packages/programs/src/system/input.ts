import { closeSync, openSync, readSync } from 'node:fs';
import {
  decodeText,
  inputError,
  listed,
  sniffEncoding,
  withCommas,
} from '@robotwar/core/internal/support';
import { EXAMPLE_PREFIX, EXAMPLE_TEXTS } from '@robotwar/exercises/internal/examples';
import { fileErrorCause } from './file-errors.ts';

const CHUNK_BYTES = 1 << 16;
const LONGEST_LINE = 64_000_000;

/** What `-` names. It is read by descriptor, since files are read without waiting for promises. */
export const standardInput = { descriptor: 0 };

function readChunk(descriptor: number): Uint8Array {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  while (filled < CHUNK_BYTES) {
    try {
      const count = readSync(descriptor, chunk, filled, CHUNK_BYTES - filled, null);
      if (count === 0) break;
      filled += count;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error, and a non-blocking pipe asks us to wait.
      if (code === 'EOF') break;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
  return chunk.subarray(0, filled);
}

function* chunksOf(path: string, name: string): Generator<Uint8Array, void> {
  if (path.startsWith(EXAMPLE_PREFIX)) {
    const example = EXAMPLE_TEXTS.get(path.slice(EXAMPLE_PREFIX.length));
    const choices = `the examples are ${listed([...EXAMPLE_TEXTS.keys()])}`;
    if (example === undefined) throw inputError(name, 'there is no such example', choices);
    return yield Buffer.from(example);
  }
  let { descriptor } = standardInput;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    for (let isLast = false; !isLast;) {
      const chunk = readChunk(descriptor);
      isLast = chunk.length < CHUNK_BYTES;
      yield chunk;
    }
  } catch (error) {
    throw inputError(name, `cannot read it: ${fileErrorCause(error)}`);
  } finally {
    if (descriptor !== standardInput.descriptor) closeSync(descriptor);
  }
}

/** A file, `-` for standard input or `example:NAME`. Read it once, as bytes or as lines. */
export class Input {
  /** What messages call it. */
  readonly name: string;
  readonly #first: Uint8Array;
  readonly #rest: Generator<Uint8Array, void>;

  constructor(path: string) {
    this.name = path === '-' ? '<stdin>' : path;
    this.#rest = chunksOf(path, this.name);
    this.#first = this.#rest.next().value!;
  }

  /** The first lines, to tell what kind of file this is. */
  get start(): string {
    return decodeText(this.#first);
  }

  /** Stops reading, and refuses the file, as soon as it passes `mostBytes`. */
  bytes(mostBytes: number): Uint8Array {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for (const chunk of this.#chunks()) {
      chunks.push(chunk);
      if ((size += chunk.length) <= mostBytes) continue;
      const hint = `the limit is ${withCommas(mostBytes)} bytes`;
      throw inputError(this.name, 'this file is too large', hint);
    }
    return Buffer.concat(chunks);
  }

  /** Holds one line in memory at a time. */
  *lines(): Generator<string, void> {
    const decoder = new TextDecoder(sniffEncoding(this.#first));
    let unfinished = '';
    for (const chunk of this.#chunks()) {
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = unfinished + lines[0]!;
      unfinished = lines.pop()!;
      if (unfinished.length > LONGEST_LINE) throw inputError(this.name, 'a line is too long');
      yield* lines;
    }
    yield unfinished + decoder.decode();
  }

  *#chunks(): Generator<Uint8Array, void> {
    try {
      yield this.#first;
      yield* this.#rest;
    } finally {
      this.#rest.return();
    }
  }
}
