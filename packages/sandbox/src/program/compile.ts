import { InputError } from '@robotwar/core';
import { decodeText, withCommas } from '@robotwar/core/internal/support';
import { transform } from 'sucrase';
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

function compileModule({ path, content }: SourceFile): Module {
  const text = decodeText(content).replace(/\r\n?/g, '\n');
  try {
    const { code } = transform(text.replace(/^#!.*/, ''), {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    });
    // The inner function lets the file declare a `module` or a `console` of its own.
    const start = '(function (exports, require, module, console, Math) { (() => {';
    return { path, text, code: `${start}${code}\n})(); })`, imports: {} };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const cause = `syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    throw problemAt({ path, text }, cause, loc?.line, loc?.column);
  }
}

/** Compiles TypeScript or JavaScript, without checking types. Throws an `InputError`. */
export function compile(
  entry: SourceFile,
  find: FindImport = () => 'only one file can be used here',
): Program {
  const program: Module[] = [];
  let bytes = 0;

  function add(file: SourceFile): number {
    const known = program.findIndex(({ path }) => path === file.path);
    if (known >= 0) return known;
    bytes += file.content.length;
    if (bytes > SOURCE_LIMITS.bytes || program.length === SOURCE_LIMITS.files) {
      const hint = `the limit is ${withCommas(SOURCE_LIMITS.bytes)} bytes in ${SOURCE_LIMITS.files} files`;
      throw new InputError(entry.path, [{ severity: 'error', message: 'too much code', hint }]);
    }
    return program.push(compileModule(file)) - 1;
  }

  add(entry);
  for (const { path, code, imports } of program) {
    for (const [, , specifier = ''] of code.matchAll(RELATIVE_IMPORT)) {
      const found = find(specifier, path);
      imports[specifier] = typeof found === 'string' ? found : add(found);
    }
  }
  return program;
}
