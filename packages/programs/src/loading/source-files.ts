import { realpathSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { formatDiagnostics, inputError } from '@robotwar/core/internal/support';
import { compile, HOOKS_OF, misspeltHooks, SOURCE_LIMITS } from '@robotwar/sandbox';
import type { FindImport, Program } from '@robotwar/sandbox';
import { readSource } from '../languages/build/sources.ts';
import { isFile, isInside } from '../system/paths.ts';
import type { Role } from '../process/launch.ts';
import { isScript } from './file-kinds.ts';
import type { LoadedFile, LoadOptions } from './loaded.ts';

const KINDS_OF_FILE =
  'give a .ts, .js, .py, .cpp or .java file, or a .command file for another language';

const isJson = (path: string): boolean => /\.json$/i.test(path);
const isImportable = (path: string): boolean => isScript(path) || isJson(path);

/** A sandbox has little memory, while trusted code may bring a large table. */
const jsonLimit = (isSandboxed: boolean): number =>
  isSandboxed ? SOURCE_LIMITS.bytes : 200_000_000;

/** As in TypeScript: the ending may be left off, and `.js` may stand for `.ts`. */
function candidatesFor(path: string): string[] {
  const withEndings = ['.ts', '.js', `${sep}index.ts`, `${sep}index.js`].map((end) => path + end);
  return [path, path.replace(/js$/, 'ts'), ...withEndings].filter(isImportable);
}

function importFinder(entry: string, isSandboxed: boolean, home = dirname(entry)): FindImport {
  const outside = `in the sandbox a file can import only from its own folder and those below it`;
  return (specifier, importer) => {
    const wanted = join(dirname(importer), specifier);
    if (isSandboxed && !isInside(home, wanted)) return outside;
    const path = candidatesFor(wanted).find(isFile);
    if (path === undefined) return `there is no such ${isJson(wanted) ? '' : '.ts or .js '}file`;
    const real = realpathSync(path);
    if (isSandboxed && !(isInside(realpathSync(home), real) && isImportable(real))) return outside;
    if (isJson(path)) return readSource(path, jsonLimit(isSandboxed));
    return readSource(resolve(path) === resolve(entry) ? entry : path);
  };
}

/** Reads and compiles a file and the files that it imports. Throws an `InputError`. */
export function readProgram(path: string, role: Role, options: LoadOptions): Program {
  const { sandbox = false, confinement, onNote } = options;
  const entry = readSource(path);
  if (!isScript(path))
    throw inputError(path, 'this is no kind of code that can be run', KINDS_OF_FILE);
  const findImport = importFinder(path, sandbox, confinement?.home);
  const program = compile(entry, findImport, jsonLimit(sandbox));
  for (const slip of onNote ? misspeltHooks(program, HOOKS_OF[role]) : [])
    onNote?.(formatDiagnostics(slip.path, [slip.diagnostic]));
  return program;
}

/** It has no process to end. */
export function fileOf(program: Program): LoadedFile {
  const sources = new Map(program.map(({ path, text }) => [path, text]));
  return { sources, dispose: async () => undefined };
}
