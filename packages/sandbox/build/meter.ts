// QuickJS's own interrupt never fires inside a built-in function, and its stack check cannot see
// the host's stack. So the counting is added to its machine code, where nothing gets round it.
import { inlineHelpers } from './inline.ts';
import { I32, leb, NO_RESULT, Op, Reader, sized } from './wasm-bytes.ts';
import {
  declarations,
  readFunction,
  readSignature,
  type Signature,
  type WasmFunction,
} from './wasm-functions.ts';

const Section = { types: 1, functions: 3, globals: 6, exports: 7, code: 10 } as const;

/** QuickJS has one global, the first. */
const GLOBALS = { stackPointer: 0, fuel: 1, stackRoom: 2, length: 3 } as const;

/** Copying or filling 2 ** 4 bytes costs as much as a round of a loop. */
const BYTES_PER_FUEL_LOG = 4;

const get = (global: number): number[] => [Op.globalGet, global];
const set = (global: number): number[] => [Op.globalSet, global];
const constant = (value: number): number[] => [Op.const, ...leb(value)];

/** Takes an amount from a global, and traps if that leaves less than 0. */
const spend = (global: number, amount: number[]): number[] => [
  ...[...get(global), ...amount, Op.subtract, ...set(global)],
  ...[...get(global), ...constant(0), Op.lessThan, Op.if, NO_RESULT, Op.unreachable, Op.end],
];

const SPEND_ONE = spend(GLOBALS.fuel, constant(1));
const SPEND_BY_LENGTH = [
  ...set(GLOBALS.length),
  ...spend(GLOBALS.fuel, [...get(GLOBALS.length), ...constant(BYTES_PER_FUEL_LOG), Op.shiftRight]),
  ...get(GLOBALS.length),
];

/** The frame is guessed from the `original`, so that inlining takes no depth of calls from a robot. */
function meterFunction(inlined: WasmFunction, original: WasmFunction): number[] {
  const { code: instructions, result } = inlined;
  const variables = original.parameters.length + original.locals.length;
  // A function that calls nothing cannot be part of a recursion.
  const calls = instructions.some(({ op }) => op === Op.call || op === Op.callIndirect);
  // A generous guess at the bytes of host stack that it takes, in any JavaScript engine.
  const frame = constant(256 + 8 * variables);
  const enter = calls ? [...SPEND_ONE, ...spend(GLOBALS.stackRoom, frame)] : [];
  const leave = calls
    ? [...get(GLOBALS.stackRoom), ...frame, Op.add, ...set(GLOBALS.stackRoom)]
    : [];
  const code = instructions.flatMap(({ op, bytes }) => {
    if (op === Op.loop) return [...bytes, ...SPEND_ONE];
    if (op === Op.return) return [...leave, ...bytes];
    if (op === Op.memoryCopy || op === Op.memoryFill) return [...SPEND_BY_LENGTH, ...bytes];
    return [...bytes];
  });
  // The old body becomes a block, so that a jump to its end passes through `leave`.
  return declarations(inlined).concat(enter, [Op.block, result], code, leave, [Op.end]);
}

function withMore(section: Reader, items: number[][]): number[] {
  return [...leb(section.number() + items.length), ...section.take(), ...items.flat()];
}

/** The module with two exported counters that trap below 0: `fuel` and `stackRoom`. */
export function meter(wasm: Uint8Array): Uint8Array {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(Uint8Array.from(wasm)));
  const imported = imports.filter(({ kind }) => kind === 'function').length;
  const reader = new Reader(wasm);
  let output = [...reader.take(8)];
  let types: Signature[] = [];
  let signatures: Signature[] = [];
  while (!reader.isDone) {
    const id = reader.byte();
    const section = new Reader(reader.take(reader.number()));
    let content = [...section.bytes];
    if (id === Section.types) types = section.list(() => readSignature(section));
    if (id === Section.functions) signatures = section.list(() => types[section.number()]!);
    if (id === Section.globals) {
      if (section.bytes[0] !== 1) throw new Error('expected the stack pointer as the only global');
      const counter = [I32, 1, ...constant(2 ** 30), Op.end];
      content = withMore(section, [counter, counter, counter]);
    }
    if (id === Section.exports) {
      const exported = Object.entries(GLOBALS).map(([name, global]) => {
        return [...sized(Buffer.from(name)), 3, global];
      });
      content = withMore(section, exported);
    }
    if (id === Section.code) {
      const bodies = section.list(() => section.take(section.number()));
      const functions = bodies.map((body, index) => readFunction(body, signatures[index]!));
      content = leb(functions.length).concat(
        inlineHelpers(functions, imported).flatMap((inlined, index) =>
          sized(meterFunction(inlined, functions[index]!)),
        ),
      );
    }
    output = output.concat([id], sized(content));
  }
  return Uint8Array.from(output);
}
