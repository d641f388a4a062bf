// One instance of QuickJS, with a memory of its own. This uses the package's low-level functions,
// which may change in any version, so package.json names an exact one.
import loadModule from '@jitl/quickjs-wasmfile-release-sync/emscripten-module';
import { SANDBOX_LIMITS } from '../program/limits.ts';

type Pointer = number;

/** C functions, which take and return pointers and whole numbers. */
type CName =
  | `_${'malloc' | 'free'}`
  | `_QTS_${'NewRuntime' | 'RuntimeSetMaxStackSize' | 'RuntimeEnableInterruptHandler'}`
  | `_QTS_New${'Context' | 'ArrayBuffer' | 'Function' | 'String'}`
  | `_QTS_${'GetUndefined' | 'GetString' | 'FreeCString' | 'FreeValuePointer'}`
  | `_QTS_${'Eval' | 'Call' | 'ResolveException'}`;

interface Functions extends Record<CName, (...values: number[]) => Pointer> {
  UTF8ToString(text: Pointer): string;
  stringToUTF8(text: string, target: Pointer, bytes: number): void;
  lengthBytesUTF8(text: string): number;
  callbacks: {
    callFunction(_: unknown, context: Pointer, self: Pointer, count: number, list: Pointer): number;
    shouldInterrupt(): number;
    freeHostRef(): void;
  };
}

/** The globals that build/meter.ts exports. */
type Counters = Record<'fuel' | 'stackRoom' | 'stackPointer', { value: number }>;

export interface QuickJs {
  readonly c: Functions;
  readonly counters: Counters;
  readonly bytes: Uint8Array;
  readonly words: Uint32Array;
  /** The stack grows down from its top to the end of the static data. The heap lies above it. */
  readonly stackTop: number;
  readonly stackBottom: number;
  heapEnd(): number;
}

const STACK_BYTES = 5 * 2 ** 20;
const PAGES = Math.ceil((STACK_BYTES + SANDBOX_LIMITS.megabytes * 2 ** 20) / 2 ** 16);

let compiled: Promise<WebAssembly.Module> | undefined;

/** The computer, not the guest, is short of memory. */
function reserveMemory(): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  } catch (cause) {
    throw new Error(
      'there is not enough memory for another sandbox. Each takes about 10 GB of address space, of which it uses little: lift any limit on that (ulimit -v), or run fewer at once',
      { cause },
    );
  }
}

export async function startQuickJs(onMemoryFull: () => void): Promise<QuickJs> {
  compiled ??= import('embedded:quickjs').then((wasm) => WebAssembly.compile(wasm.default));
  const module = await compiled;
  // The memory never grows, so it fills at the same point whatever ran in it before.
  const memory = reserveMemory();
  memory.grow = () => {
    onMemoryFull();
    throw new RangeError('the memory is full');
  };
  const words = new Uint32Array(memory.buffer);
  let counters!: Counters;
  let heapEndIndex!: number;
  const load = loadModule as unknown as (options: object) => Promise<Functions>;
  const c = await load({
    wasmMemory: memory,
    print: () => undefined,
    printErr: () => undefined,
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
      const instance = new WebAssembly.Instance(module, imports);
      counters = instance.exports as unknown as Counters;
      // The allocator keeps the end of the heap in a static variable, which starts at the stack's top.
      heapEndIndex = words.indexOf(counters.stackPointer.value);
      done(instance);
    },
  });
  const stackTop = counters.stackPointer.value;
  const bytes = new Uint8Array(memory.buffer);
  const heapEnd = (): number => words[heapEndIndex]!;
  return { c, counters, bytes, words, stackTop, stackBottom: stackTop - STACK_BYTES, heapEnd };
}
