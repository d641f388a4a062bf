import { decodeText, inputError, withCommas } from '@robotwar/core/internal/support';
import { transform } from 'sucrase';
import { bracketMistake } from './brackets.ts';
import { jsonModuleCode } from './json-module.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { problemAt } from './places.ts';
import type { Module, Program } from './program.ts';

export interface SourceFile {
  /** What messages call it. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** Finds the file that an import names, or says why it cannot be imported. */
export type FindImport = (specifier: string, importer: string) => SourceFile | string;

// It may also match in a comment, so an import that is not found fails only when it runs.
const RELATIVE_IMPORT = /\brequire\(\s*(['"])(\.\.?(?:\/[^'"\n]*)?)\1\s*\)/g;

const isJson = (path: string): boolean => /\.json$/i.test(path);

function toScript(text: string): string {
  return transform(text.replace(/^#!.*/, ''), {
    transforms: ['typescript', 'imports'],
    disableESTransforms: true,
  }).code;
}

function parses(text: string): boolean {
  try {
    toScript(text);
    return true;
  } catch {
    return false;
  }
}

function scriptCode(path: string, text: string): string {
  try {
    return toScript(text);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const found = bracketMistake(text, parses);
    const cause = `syntax error: ${found?.message ?? message.replace(/ \(\d+:\d+\)$/, '')}`;
    const place = found ?? loc;
    throw problemAt({ path, text }, cause, place?.line, place?.column, found?.hint);
  }
}

function compileModule({ path, content }: SourceFile): Module {
  const text = decodeText(content).replace(/\r\n?/g, '\n');
  const code = isJson(path) ? jsonModuleCode(path, text) : scriptCode(path, text);
  // The inner function lets the file declare a `module` or a `console` of its own.
  const start = '(function (exports, require, module, console, Math) { (() => {';
  return { path, text, code: `${start}${code}\n})(); })`, imports: {} };
}

/**
 * Compiles TypeScript or JavaScript, without checking types, and the `.json` files that it imports,
 * which may hold `jsonBytes` in all. Throws an `InputError`.
 */
export function compile(
  entry: SourceFile,
  find: FindImport = () => 'only one file can be used here',
  jsonBytes: number = SOURCE_LIMITS.bytes,
): Program {
  const program: Module[] = [];
  const bytes = { code: 0, JSON: 0 };
  const limits = { code: SOURCE_LIMITS.bytes, JSON: jsonBytes };

  function add(file: SourceFile): number {
    const known = program.findIndex(({ path }) => path === file.path);
    if (known >= 0) return known;
    const kind = isJson(file.path) ? 'JSON' : 'code';
    bytes[kind] += file.content.length;
    if (bytes[kind] > limits[kind] || program.length === SOURCE_LIMITS.files) {
      const hint = `the limit is ${withCommas(limits[kind])} bytes in ${SOURCE_LIMITS.files} files`;
      throw inputError(entry.path, `too much ${kind}`, hint);
    }
    return program.push(compileModule(file)) - 1;
  }

  add(entry);
  for (const { path, code, imports } of program) {
    if (isJson(path)) continue;
    for (const [, , specifier = ''] of code.matchAll(RELATIVE_IMPORT)) {
      const found = find(specifier, path);
      imports[specifier] = typeof found === 'string' ? found : add(found);
    }
  }
  return program;
}
