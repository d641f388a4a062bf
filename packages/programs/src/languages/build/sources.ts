import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText, inputError } from '@robotwar/core/internal/support';
import { SOURCE_LIMITS, type SourceFile } from '@robotwar/sandbox';
import { Input } from '../../system/input.ts';
import { isFile, isInside, namesIn } from '../../system/paths.ts';
import type { Confinement } from '../../process/launch.ts';

/** Paths and texts. */
export type Files = ReadonlyMap<string, string>;

export function readSource(path: string, mostBytes: number = SOURCE_LIMITS.bytes): SourceFile {
  // Resolved, so that neither "-" nor "example:" has a meaning here.
  const input = new Input(/^(-$|example:)/.test(path) ? resolve(path) : path);
  return { path, content: input.bytes(mostBytes) };
}

export function textOf(path: string): string {
  return decodeText(readSource(path).content).replace(/\r\n?/g, '\n');
}

/** Our own files in other languages, which the build puts beside every chunk. */
export function kitPath(name: string): string {
  return fileURLToPath(new URL(`kits/${name}`, import.meta.url));
}

/** The files of one of our folders, named as in a build: `kit/NAME`. */
export function kitFiles(name: string): Map<string, string> {
  const folder = kitPath(name);
  const read = (each: string): string => readFileSync(join(folder, each), 'utf8');
  return new Map(namesIn(folder).map((each) => [`kit/${each}`, read(each)]));
}

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
/** A raw string of C++, and a text block of Java. */
const BLOCK = /\b(?:u8|[uUL])?R"([^\s()\\]*)\([^]*?\)\1"|"""\s*\n[^]*?"""/;
const QUOTED = /"(?:\\.|[^"\\\n])*"?|(?<!\b\d[\w']*)'(?:\\.|[^'\\\n]){1,8}'/;
const NOT_CODE = new RegExp(`${COMMENT.source}|${BLOCK.source}|${QUOTED.source}`, 'g');

/** C++ or Java with its comments and strings blanked. All else keeps its place. */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, ' '));
}

/** Tells whether a path is a file that may be read on a program's behalf. */
export function ownFiles(confinement: Confinement | undefined): (path: string) => boolean {
  if (confinement === undefined) return isFile;
  const home = realpathSync(confinement.home);
  return (path) => isFile(path) && isInside(home, realpathSync(path));
}

/** A file, and all that it needs in turn. Throws an `InputError`. */
export function gather(entry: string, needs: (path: string, text: string) => string[]): Files {
  const files = new Map([[entry, textOf(entry)]]);
  const seen = new Set([resolve(entry)]);
  for (const [path, text] of files) {
    for (const other of needs(path, text)) {
      if (seen.has(resolve(other))) continue;
      seen.add(resolve(other));
      files.set(other, textOf(other));
      if (files.size > SOURCE_LIMITS.files)
        throw inputError(entry, `a program may have ${SOURCE_LIMITS.files} files`);
    }
  }
  return files;
}

/** For each of the user's files, its name in a build: `src/NAME`, laid out as they are. */
export function namesInBuild(sources: Files): Map<string, string> {
  const paths = [...sources.keys()];
  let root = dirname(resolve(paths[0]!));
  while (paths.some((path) => relative(root, path).startsWith(`..${sep}`))) root = dirname(root);
  return new Map(paths.map((path) => [path, `src/${relative(root, path).replaceAll(sep, '/')}`]));
}
