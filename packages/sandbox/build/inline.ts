// QuickJS is built for size, so even dropping a reference is a call, and each call would be metered.
// Copying its few tiny helpers into their callers takes 15 % off the CPU time of `mark`.
import { I32, Op } from './wasm-bytes.ts';
import { instruction, operandOf, type Instruction, type WasmFunction } from './wasm-functions.ts';

/** A helper is inlined if it is this short, and the interpreter calls it from this many places. */
const MOST_INSTRUCTIONS = 60;
const FEWEST_CALLS = 10;

/** What does the work of a call to `helper`, with the caller's variables from `first` on. */
function copyOf(helper: WasmFunction, first: number): Instruction[] {
  const { parameters, locals, result, code } = helper;
  const takeArguments = parameters.map((_, at) => instruction(Op.localSet, first + at)).reverse();
  const clearLocals = locals.flatMap((type, at) => [
    instruction(type === I32 ? Op.const : Op.const64, 0),
    instruction(Op.localSet, first + parameters.length + at),
  ]);
  let depth = 0;
  const body = code.map((each) => {
    if (each.op === Op.block || each.op === Op.loop || each.op === Op.if) depth++;
    if (each.op === Op.end) depth--;
    if (each.op === Op.return) return instruction(Op.branch, depth);
    const isLocal = each.op >= Op.localGet && each.op <= Op.localTee;
    return isLocal ? instruction(each.op, first + operandOf(each)) : each;
  });
  return [...takeArguments, ...clearLocals, { op: Op.block, bytes: [Op.block, result] }, ...body];
}

function withInlined(caller: WasmFunction, helper: WasmFunction, index: number): WasmFunction {
  const callsHelper = (each: Instruction): boolean =>
    each.op === Op.call && operandOf(each) === index;
  if (!caller.code.some(callsHelper)) return caller;
  const copy = copyOf(helper, caller.parameters.length + caller.locals.length);
  return {
    ...caller,
    locals: [...caller.locals, ...helper.parameters, ...helper.locals],
    code: caller.code.flatMap((each) => (callsHelper(each) ? copy : each)),
  };
}

/** A call's operand counts the `imported` functions first. */
export function inlineHelpers(functions: WasmFunction[], imported: number): WasmFunction[] {
  const interpreter = functions.reduce((a, b) => (b.code.length > a.code.length ? b : a));
  const called = interpreter.code.filter(({ op }) => op === Op.call).map(operandOf);
  const callsOf = (index: number): number => called.filter((each) => each === index).length;
  const helpers = [...new Set(called)].filter((index) => {
    const length = functions[index - imported]?.code.length ?? Infinity;
    return length <= MOST_INSTRUCTIONS && callsOf(index) >= FEWEST_CALLS;
  });
  // The commonest comes last, as the others call it too.
  helpers.sort((a, b) => callsOf(a) - callsOf(b));
  return helpers.reduce(
    (all, index) => all.map((caller) => withInlined(caller, all[index - imported]!, index)),
    functions,
  );
}
