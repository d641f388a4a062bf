import type { Module } from './program.ts';

const NOT_CODE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const known = new WeakMap<Module, string[]>();

/** A module's lines, with comments and strings blanked. */
export function codeLines(module: Module): string[] {
  if (!known.has(module)) {
    const text = module.path.endsWith('.json') ? '' : module.text;
    known.set(module, text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, ' ')).split('\n'));
  }
  return known.get(module)!;
}
