import { leb, NO_RESULT, Reader } from './wasm-bytes.ts';

export interface Signature {
  /** The type of each. */
  readonly parameters: readonly number[];
  readonly result: number;
}

export interface Instruction {
  readonly op: number;
  readonly bytes: Iterable<number>;
}

export interface WasmFunction extends Signature {
  /** The type of each. They are numbered after the parameters. */
  readonly locals: readonly number[];
  readonly code: readonly Instruction[];
}

export function readSignature(reader: Reader): Signature {
  reader.byte();
  const parameters = [...reader.take(reader.number())];
  return { parameters, result: reader.take(reader.number())[0] ?? NO_RESULT };
}

export function readFunction(body: Uint8Array, signature: Signature): WasmFunction {
  const reader = new Reader(body);
  const locals = reader.list(() => new Array<number>(reader.number()).fill(reader.byte())).flat();
  const code = [];
  while (!reader.isDone) code.push(reader.instruction());
  return { ...signature, locals, code };
}

/** The bytes that open a function's body. */
export function declarations({ locals }: WasmFunction): number[] {
  return leb(locals.length).concat(locals.flatMap((type) => [1, type]));
}

export function instruction(op: number, operand: number): Instruction {
  return { op, bytes: [op, ...leb(operand)] };
}

export function operandOf({ bytes }: Instruction): number {
  return new Reader(Uint8Array.from(bytes).subarray(1)).number();
}
