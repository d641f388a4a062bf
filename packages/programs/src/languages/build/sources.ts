import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText, inputError } from '@robotwar/core/internal/support';
import { SOURCE_LIMITS } from '@robotwar/sandbox';
import { isInside } from '../../system/is-inside.ts';
import { readSource } from '../../system/read-source.ts';
import type { Confinement, Entry } from '../../process/launch.ts';

/** Paths and texts. */
export type Files = ReadonlyMap<string, string>;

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
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const names = entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
  return new Map(names.map((each) => [`kit/${each}`, readFileSync(join(folder, each), 'utf8')]));
}

const NOT_CODE = new RegExp(
  [
    /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
    // A raw string of C++, and a text block of Java.
    /\b(?:u8|[uUL])?R"([^\s()\\]*)\([^]*?\)\1"|"""\s*\n[^]*?"""/,
    /"(?:\\.|[^"\\\n])*"?|(?<!\b\d[\w']*)'(?:\\.|[^'\\\n]){1,8}'/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** C++ or Java with its comments and strings blanked. All else keeps its place. */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, ' '));
}

/** Tells whether a file may be read on a program's behalf. */
export function ownFiles(confinement: Confinement | undefined): (path: string) => boolean {
  if (confinement === undefined) return () => true;
  const home = realpathSync(confinement.home);
  return (path) =>
    existsSync(path) && isInside(home, realpathSync(path)) && statSync(path).isFile();
}

/** A file, and all that it needs in turn. Throws an `InputError`. */
export function gather(
  { path: entry, confinement }: Omit<Entry, 'role'>,
  needs: (path: string, text: string, isOwn: (path: string) => boolean) => string[],
): Files {
  const isOwn = ownFiles(confinement);
  const files = new Map([[entry, textOf(entry)]]);
  const seen = new Set([resolve(entry)]);
  for (const [path, text] of files) {
    for (const other of needs(path, text, isOwn).filter(isOwn)) {
      if (seen.has(resolve(other))) continue;
      seen.add(resolve(other));
      files.set(other, textOf(other));
      if (files.size > SOURCE_LIMITS.files) {
        throw inputError(entry, `a program may have ${SOURCE_LIMITS.files} files`);
      }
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
