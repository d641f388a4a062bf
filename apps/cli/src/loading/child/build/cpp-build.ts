import { statSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import type { Entry, Runnable } from '../launch.ts';
import { built, CompileFailure } from './cache.ts';
import { compileProblem } from './compile-problem.ts';
import { codeOf, gather, kitFiles, namesInBuild, textOf, type Files } from './sources.ts';
import { findCppCompiler } from './tools.ts';

const SOURCE_ENDINGS = ['.cpp', '.cc', '.cxx'];
const PROGRAM = process.platform === 'win32' ? 'program.exe' : 'program';
/** Not optimised, as in the courses: a forgotten `return` is then seldom a crash. */
const FLAGS = ['-std=gnu++17', '-g1', '-w', '-pthread'];

const isSource = (path: string): boolean => /\.(cpp|cc|cxx)$/i.test(path);
const isFile = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function includedBy(path: string, text: string): string[] {
  const includes = codeOf(text, { strings: true }).matchAll(/^[ \t]*#[ \t]*include\s*"(.+?)"/gm);
  return [...includes].map(([, name]) => join(dirname(path), name!)).filter(isFile);
}

/** The source file that goes with a header, unless it is a program of its own. */
function sourceFor(header: string): string[] {
  const stem = header.replace(/\.\w+$/, '');
  const source = SOURCE_ENDINGS.map((ending) => stem + ending).find(isFile);
  return source && !/\bint\s+main\s*\(/.test(codeOf(textOf(source))) ? [source] : [];
}

/** The files to compile, which are those that no other includes. */
function unitsOf(sources: Files): string[] {
  const included = [...sources].flatMap(([path, text]) => includedBy(path, text));
  const isIncluded = (path: string): boolean =>
    included.some((each) => resolve(each) === resolve(path));
  return [...sources.keys()].filter((path) => isSource(path) && !isIncluded(path));
}

/** Builds a file with the helpers that it includes, and with our own files for its role. */
export function buildCpp({ path, role }: Entry): Runnable {
  const sources = gather(path, (file, text) =>
    includedBy(file, text).flatMap((header) => [header, ...sourceFor(header)]),
  );
  const tool = findCppCompiler(path);
  const names = namesInBuild(sources);
  const kit = kitFiles(`cpp/${role}/`);
  const files = new Map(kit);
  for (const [file, text] of sources) files.set(names.get(file)!, text);
  const includes = ['-iquote', posix.dirname(names.get(path)!), '-I', 'kit'];
  const units = unitsOf(sources).map((file) => names.get(file)!);
  try {
    // Ours are the same for every user, so they are compiled once.
    const objects = [...kit.keys()].filter(isSource).map((unit) => {
      const steps = [[...FLAGS, '-O1', '-I', 'kit', '-c', unit, '-o', 'kit.o']];
      return join(built({ tool, files: kit, steps }), 'kit.o');
    });
    const steps = [[...FLAGS, ...includes, ...units, ...objects, '-o', PROGRAM]];
    const command = join(built({ tool, files, steps }), PROGRAM);
    return { command, args: [], blame: basename(path), sources };
  } catch (failure) {
    throw failure instanceof CompileFailure ? compileProblem(failure.message, sources) : failure;
  }
}
