import type { Mark } from '@robotwar/core';
import { replayed, type Sketch } from '@robotwar/core/internal/support';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import { Order, Slot } from '../protocol/mailbox.ts';
import { startQuickJs, type QuickJs } from './quickjs.ts';
import { copyMemory, type MemoryCopy } from './snapshot.ts';

const LIMIT_MESSAGES = {
  work: 'it did more work than the sandbox allows: is there an endless loop?',
  memory: `it used more than the sandbox's ${SANDBOX_LIMITS.megabytes} MB of memory`,
  stack: 'its calls went too deep for the sandbox: is there an endless recursion?',
} as const;

/** Fuel past the limit, in which QuickJS can stop by itself and so tell us the line. */
const RESERVE = 1_000_000;
/** What a request to the host costs. */
const REQUEST_FUEL = 100;
/** Saving the memory costs fuel too, which limits how often it is done. */
const SAVED_BYTES_PER_FUEL = 256;
/** QuickJS's own limit, which stops ordinary recursion and names the line. */
const SOFT_STACK_BYTES = 125_000;
/** For recursion inside built-in functions. It is reached before a browser worker's stack ends. */
const HARD_STACK_BYTES = 520_000;

/** Something that a guest threw, or a limit that it broke. */
export class GuestError extends Error {
  constructor(
    message: string,
    readonly guestStack: unknown,
    /** If so, the machine must be restored before it is used again. */
    readonly isLimit: boolean,
  ) {
    super(message);
  }
}

/** Addresses in its memory. `list` is room for an argument; the last two are the guest's functions. */
type Pointers = Record<'context' | 'mailbox' | 'list' | 'obey' | 'explain', number>;

/** All of a machine's state, between calls. Any machine can take it on. */
export interface Snapshot {
  readonly pointers: Pointers;
  readonly memory: MemoryCopy;
}

/** By guest script. */
const booted = new Map<string, Snapshot>();

/** A metered JavaScript interpreter that can reach nothing but `onRequest`. */
export class Machine {
  mailbox: Int32Array = new Int32Array();
  /** Answers the guest, with the text that it sent. It must not throw. */
  onRequest: (text: string | undefined) => string | undefined = () => undefined;
  #quickJs!: QuickJs;
  #at: Pointers = { context: 0, mailbox: 0, list: 0, obey: 0, explain: 0 };
  #isMemoryFull = false;
  #isDrawing = false;
  #fuelToDraw = 0;
  #blank!: Snapshot;
  #booted: Snapshot | undefined;

  static async create(): Promise<Machine> {
    const machine = new Machine();
    const quickJs = await startQuickJs(() => (machine.#isMemoryFull = true));
    machine.#quickJs = quickJs;
    quickJs.c.callbacks = {
      callFunction: (_, _context, _self, count, list) => machine.#serve(count, list),
      shouldInterrupt: () => Number(machine.#brokenLimit() !== undefined),
      freeHostRef: () => undefined,
    };
    machine.#blank = machine.snapshot();
    return machine;
  }

  /** Forgets all that it held, and starts one of the scripts in guest/. */
  boot(script: string): void {
    this.#booted = booted.get(script);
    this.restore(this.#booted ?? this.#blank);
    if (this.#booted) return;
    const { c } = this.#quickJs;
    const runtime = c._QTS_NewRuntime();
    c._QTS_RuntimeSetMaxStackSize(runtime, SOFT_STACK_BYTES);
    c._QTS_RuntimeEnableInterruptHandler(runtime);
    const context = c._QTS_NewContext(runtime, 0);
    const at = { ...this.#at, context, mailbox: c._malloc(4 * Slot.end), list: c._malloc(4) };
    this.#pointTo(at);
    this.mailbox.fill(0);
    const share = (name: string, value: number): number =>
      this.#call(this.evaluate(`(value) => { globalThis.${name} = value; }`, 'boot'), value);
    share('sharedBuffer', c._QTS_NewArrayBuffer(context, at.mailbox, 4 * Slot.end));
    share('askHost', c._QTS_NewFunction(context, this.#cString('askHost'), 1, 0, 1));
    this.evaluate(script, 'guest');
    at.obey = this.evaluate('guest.obey', 'boot');
    at.explain = this.evaluate('guest.explain', 'boot');
    this.#booted = this.snapshot();
    booted.set(script, this.#booted);
  }

  /** Call it for each turn or move. Drawings get fuel of their own. */
  refuel(fuel: number): void {
    this.#quickJs.counters.fuel.value = fuel + RESERVE;
    this.#fuelToDraw = SANDBOX_LIMITS.fuelToDraw;
  }

  get fuel(): number {
    return this.#quickJs.counters.fuel.value - RESERVE;
  }

  /** Runs a script, and returns the address of its value. Throws a `GuestError`. */
  evaluate(code: string, label: string): number {
    const { c } = this.#quickJs;
    return this.#guard(() => {
      const text = this.#cString(code);
      const bytes = c.lengthBytesUTF8(code);
      const value = c._QTS_Eval(this.#at.context, text, bytes, this.#cString(label), 0, 0);
      c._free(text);
      return this.#checked(value);
    });
  }

  /** Has the guest carry out an order. Only an order with a text gets one back. */
  order(order: number, text?: string): string | undefined {
    const { c } = this.#quickJs;
    const { context, obey } = this.#at;
    this.mailbox[Slot.subject] = order;
    return this.#guard(() => {
      const argument = text === undefined ? undefined : this.#newString(text);
      const value = this.#checked(this.#call(obey, argument));
      const reply = argument === undefined ? undefined : this.#readString(value);
      c._QTS_FreeValuePointer(context, value);
      if (argument !== undefined) c._QTS_FreeValuePointer(context, argument);
      return reply;
    });
  }

  snapshot(): Snapshot {
    return { pointers: this.#at, memory: copyMemory(this.#quickJs, this.#booted?.memory) };
  }

  restore({ pointers, memory }: Snapshot): void {
    for (const { at, bytes } of memory) this.#quickJs.bytes.set(bytes, at);
    this.#pointTo(pointers);
  }

  /** The drawing that the guest has just offered. All that it does to the guest is undone. */
  takeDrawing(): Iterable<Mark> {
    const sketch = (): Iterable<Mark> =>
      replayed(JSON.parse(this.order(Order.draw, '')!) as Sketch);
    // One inside another is undone with it.
    if (this.#isDrawing) return sketch();
    if (this.#fuelToDraw <= 0) throw new Error('the drawings of this turn did too much work');
    const undo = this.#beginAside(this.#fuelToDraw);
    this.#isDrawing = true;
    try {
      return sketch();
    } finally {
      this.#fuelToDraw = this.fuel;
      this.#isDrawing = false;
      undo();
    }
  }

  /** While it serves a request: gives it other fuel, and returns the way to undo all that follows. */
  #beginAside(fuel: number): () => void {
    const { bytes, counters, stackBottom, heapEnd } = this.#quickJs;
    const saved = [counters.fuel, counters.stackPointer, counters.stackRoom].map(
      (counter) => [counter, counter.value] as const,
    );
    const wasMemoryFull = this.#isMemoryFull;
    const stackEnd = counters.stackPointer.value;
    const [statics, stackAndHeap] = [bytes.slice(0, stackBottom), bytes.slice(stackEnd, heapEnd())];
    this.refuel(fuel - Math.ceil(stackAndHeap.length / SAVED_BYTES_PER_FUEL));
    return () => {
      bytes.set(statics);
      bytes.set(stackAndHeap, stackEnd);
      for (const [counter, value] of saved) counter.value = value;
      this.#isMemoryFull = wasMemoryFull;
    };
  }

  #pointTo(pointers: Pointers): void {
    const { bytes, counters, stackTop } = this.#quickJs;
    this.#at = pointers;
    this.mailbox = new Int32Array(bytes.buffer, pointers.mailbox, Slot.end);
    this.#isMemoryFull = false;
    counters.stackPointer.value = stackTop;
    counters.stackRoom.value = HARD_STACK_BYTES;
    this.refuel(SANDBOX_LIMITS.fuelToLoad);
  }

  #brokenLimit(): keyof typeof LIMIT_MESSAGES | undefined {
    if (this.#isMemoryFull) return 'memory';
    return this.#quickJs.counters.fuel.value < RESERVE ? 'work' : undefined;
  }

  /** Turns a trap, or a limit that the guest broke without one, into a `GuestError`. */
  #guard<Result>(run: () => Result): Result {
    let failure: unknown;
    try {
      const result = run();
      if (this.#brokenLimit() === undefined) return result;
    } catch (thrown) {
      failure = thrown;
    }
    const thrown = failure instanceof GuestError ? failure : undefined;
    const limit = this.#brokenLimit();
    const isOverflow = thrown === undefined || /^\w+Error: stack overflow$/.test(thrown.message);
    if (limit === undefined && !isOverflow) throw thrown;
    throw new GuestError(LIMIT_MESSAGES[limit ?? 'stack'], thrown?.guestStack, true);
  }

  /** The value, unless it stands for an exception. */
  #checked(value: number): number {
    const { c } = this.#quickJs;
    const { context, explain } = this.#at;
    const thrown = c._QTS_ResolveException(context, value);
    if (thrown === 0) return value;
    const explanation = this.#call(explain, thrown);
    const [message, stack] = JSON.parse(this.#readString(explanation)) as unknown[];
    for (const each of [value, thrown, explanation]) c._QTS_FreeValuePointer(context, each);
    throw new GuestError(String(message), stack, false);
  }

  #call(callee: number, argument?: number): number {
    const { c } = this.#quickJs;
    const { context, list } = this.#at;
    this.#quickJs.words[list / 4] = argument ?? 0;
    return c._QTS_Call(context, callee, c._QTS_GetUndefined(), argument ? 1 : 0, list);
  }

  #serve(count: number, firstArgument: number): number {
    this.#quickJs.counters.fuel.value -= REQUEST_FUEL;
    const reply = this.onRequest(count > 0 ? this.#readString(firstArgument) : undefined);
    return reply === undefined ? 0 : this.#newString(reply);
  }

  #cString(text: string): number {
    const { c } = this.#quickJs;
    const bytes = c.lengthBytesUTF8(text) + 1;
    const pointer = c._malloc(bytes);
    if (pointer === 0) throw new RangeError('the memory is full');
    c.stringToUTF8(text, pointer, bytes);
    return pointer;
  }

  #newString(text: string): number {
    const { c } = this.#quickJs;
    const pointer = this.#cString(text);
    const value = c._QTS_NewString(this.#at.context, pointer);
    c._free(pointer);
    return value;
  }

  #readString(value: number): string {
    const { c } = this.#quickJs;
    const pointer = c._QTS_GetString(this.#at.context, value);
    const text = c.UTF8ToString(pointer);
    c._QTS_FreeCString(this.#at.context, pointer);
    return text;
  }
}
