// Copies of an interpreter's memory. Loading a program changes little of what booting left, so a
// program keeps only its changes, and all programs share the rest.
import type { QuickJs } from './quickjs.ts';

const BLOCK_BYTES = 1024;

interface Stretch {
  readonly at: number;
  readonly bytes: Uint8Array;
}

/** Stretches to write in this order. */
export type MemoryCopy = readonly Stretch[];

/** Threads share what may be large. A web page has no shared memory, and needs none. */
function shareable(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(bytes.length));
  copy.set(bytes);
  return copy;
}

function* changesIn({ at, bytes }: Stretch, old: Uint8Array): Generator<Stretch> {
  const isChanged = (from: number): boolean => {
    const to = Math.min(from + BLOCK_BYTES, bytes.length);
    for (let place = from; place < to; place++) if (bytes[place] !== old[place]) return true;
    return false;
  };
  for (let end = 0; end < bytes.length; end += BLOCK_BYTES) {
    const start = end;
    while (isChanged(end)) end += BLOCK_BYTES;
    if (end > start) yield { at: at + start, bytes: shareable(bytes.subarray(start, end)) };
  }
}

/** The static data and the heap, or their changes since `base`. Between calls the stack is empty. */
export function copyMemory(quickJs: QuickJs, base?: MemoryCopy): MemoryCopy {
  const { bytes, stackBottom, stackTop, heapEnd } = quickJs;
  const parts = [
    { at: 0, bytes: bytes.subarray(0, stackBottom) },
    { at: stackTop, bytes: bytes.subarray(stackTop, heapEnd()) },
  ];
  // V8 copies shared memory slowly: a shared base makes `mark` a fifth slower.
  if (base === undefined) return parts.map((part) => ({ ...part, bytes: part.bytes.slice() }));
  return [...base, ...parts.flatMap((part, index) => [...changesIn(part, base[index]!.bytes)])];
}
