export interface Module {
  readonly path: string;
  readonly text: string;
  /** A JavaScript expression for a `ModuleBody`, line for line with the text. */
  readonly code: string;
  /** For each relative import, the index of its module or the reason why there is none. */
  readonly imports: Record<string, number | string>;
}

/** A file and the files that it imports, itself first. */
export type Program = readonly Module[];

const NOT_CODE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

export type ModuleText = Pick<Module, 'path' | 'text'>;

const known = new WeakMap<ModuleText, string[]>();

/** Blanks comments and the insides of strings, so that all else keeps its line and column. */
export function withoutStringsAndComments(text: string): string {
  return text.replace(NOT_CODE, (found) => {
    const blank = found.replace(/[^\n]/g, ' ');
    return found.startsWith('/') ? blank : `'${blank.slice(2)}'`;
  });
}

/** A module's lines, with comments and strings blanked. */
export function codeLines(module: ModuleText): string[] {
  if (!known.has(module)) {
    const text = module.path.endsWith('.json') ? '' : module.text;
    known.set(module, withoutStringsAndComments(text).split('\n'));
  }
  return known.get(module)!;
}
