// Copies of an interpreter's memory. Loading a program changes little of what booting left, so a
// program keeps only its changes, and all programs share the rest.
import type { QuickJs } from './quickjs.ts';

const BLOCK_BYTES = 1024;

/** Stretches of memory: from each even entry of `bounds` up to the next. */
export interface MemoryCopy {
  readonly base?: MemoryCopy;
  readonly bounds: Uint32Array;
  readonly bytes: Uint8Array;
}

/** Threads can share such a copy. A web page has no shared memory, and needs none. */
function copyStretches(memory: Uint8Array, bounds: readonly number[]): MemoryCopy {
  const size = bounds.reduce((sum, bound, index) => sum + (index % 2 ? bound : -bound), 0);
  const bytes = new Uint8Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(size));
  for (let index = 0, at = 0; index < bounds.length; index += 2) {
    const stretch = memory.subarray(bounds[index], bounds[index + 1]);
    bytes.set(stretch, at);
    at += stretch.length;
  }
  return { bounds: Uint32Array.from(bounds), bytes };
}

/** The static data and the heap. Between calls the stack holds nothing. */
export function copyMemory({ bytes, stackBottom, stackTop, heapEnd }: QuickJs): MemoryCopy {
  return copyStretches(bytes, [0, stackBottom, stackTop, heapEnd()]);
}

/** What differs from `base`, which `copyMemory` made. */
export function copyChanges(quickJs: QuickJs, base: MemoryCopy): MemoryCopy {
  const { bytes, stackBottom, stackTop, heapEnd } = quickJs;
  const bounds: number[] = [];
  const compare = (start: number, end: number, shift: number): void => {
    for (let from = start; from < end; from += BLOCK_BYTES) {
      const to = Math.min(end, from + BLOCK_BYTES);
      let at = from;
      while (at < to && bytes[at] === base.bytes[at - shift]) at++;
      if (at === to) continue;
      if (bounds.at(-1) === from) bounds[bounds.length - 1] = to;
      else bounds.push(from, to);
    }
  };
  compare(0, stackBottom, 0);
  compare(stackTop, heapEnd(), stackTop - stackBottom);
  return { ...copyStretches(bytes, bounds), base };
}

export function restoreMemory(memory: Uint8Array, { base, bounds, bytes }: MemoryCopy): void {
  if (base) restoreMemory(memory, base);
  for (let index = 0, at = 0; index < bounds.length; index += 2) {
    const start = bounds[index]!;
    memory.set(bytes.subarray(at, (at += bounds[index + 1]! - start)), start);
  }
}
