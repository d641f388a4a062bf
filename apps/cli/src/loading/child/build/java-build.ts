import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isFolder } from '../../../io/is-folder.ts';
import type { Entry, Runnable } from '../launch.ts';
import { built, CompileFailure } from './cache.ts';
import { compileProblem } from './compile-problem.ts';
import { codeOf, gather, namesInBuild, textOf, type Files } from './sources.ts';
import { findJdk } from './tools.ts';

const COMPILER_FLAGS = ['-J-Duser.language=en', '-J-XX:TieredStopAtLevel=1', '-encoding', 'UTF-8'];
const RUNTIME_FLAGS = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-Dfile.encoding=UTF-8'];

const stemOf = (path: string): string => basename(path).replace(/\.java$/i, '');

function typesIn(text: string): string[] {
  const declarations = codeOf(text).matchAll(
    /\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu,
  );
  return [...declarations].map(([, name]) => name!);
}

function javaFilesIn(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => /^[^.].*\.java$/.test(name)).map((name) => join(folder, name));
}

/** A file, and the files beside it or in the packages below it whose types it mentions. */
function gatherJava(entry: string): Files {
  const declared = new Set<string>();
  return gather(entry, (path, text) => {
    const code = codeOf(text);
    for (const type of typesIn(text)) declared.add(type);
    const words = new Set(code.match(/[\p{L}\d_$]+/gu));
    const packages = [...code.matchAll(/\bimport\s+(?:static\s+)?([\w.]+)\.[\w*]+\s*;/g)];
    const folders = packages.map(([, name]) => join(dirname(entry), ...name!.split('.')));
    return [dirname(path), ...folders]
      .flatMap(javaFilesIn)
      .filter((file) => words.has(stemOf(file)) && !declared.has(stemOf(file)));
  });
}

/** Builds a file with the classes that it uses. */
export function buildJava({ path }: Entry): Runnable {
  const sources = gatherJava(path);
  const { javac, java } = findJdk(path);
  const files = new Map([...namesInBuild(sources)].map(([file, name]) => [name, textOf(file)]));
  const packageName = /\bpackage\s+([\w.]+)\s*;/.exec(codeOf(sources.get(path)!))?.[1];
  const main = packageName ? `${packageName}.${stemOf(path)}` : stemOf(path);
  try {
    const steps = [[...COMPILER_FLAGS, '-nowarn', '-cp', '.', '-d', '.', ...files.keys()]];
    const args = [...RUNTIME_FLAGS, '-cp', built({ tool: javac, files, steps }), main];
    return { command: java, args, blame: basename(path), sources };
  } catch (failure) {
    throw failure instanceof CompileFailure ? compileProblem(failure.message, sources) : failure;
  }
}
