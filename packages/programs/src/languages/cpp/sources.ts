import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Entry } from '../../loading/child/launch.ts';
import { codeOf, gather, textOf, type Files } from '../build/sources.ts';

const SOURCE_ENDINGS = ['.cpp', '.cc', '.cxx'];

export const isSource = (path: string): boolean => /\.(cpp|cc|cxx)$/i.test(path);

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const hasMain = (path: string): boolean => /\bint\s+main\s*\(/.test(codeOf(textOf(path)));

function includedBy(path: string, text: string): string[] {
  const includes = codeOf(text, { strings: true }).matchAll(/^[ \t]*#[ \t]*include\s*"(.+?)"/gm);
  return [...includes].map(([, name]) => join(dirname(path), name!)).filter(isFile);
}

/** The source file that goes with a header, unless it is a program of its own. */
function sourceFor(header: string): string[] {
  const stem = header.replace(/\.\w+$/, '');
  const source = SOURCE_ENDINGS.map((ending) => stem + ending).find(isFile);
  return source && !hasMain(source) ? [source] : [];
}

/** A file, the headers that it includes and their source files, and so on. */
export function gatherCpp(entry: Entry, more: readonly string[] = []): Files {
  return gather(entry, (path, text, isOwn) => [
    ...includedBy(path, text)
      .filter(isOwn)
      .flatMap((header) => [header, ...sourceFor(header)]),
    ...more,
  ]);
}

/** Source files beside the entry that have no header of their own, and include one of its. */
export function strayHelpers(entry: string, sources: Files): string[] {
  const known = new Set([...sources.keys()].map((path) => resolve(path)));
  const beside = readdirSync(dirname(entry))
    .sort()
    .map((name) => join(dirname(entry), name));
  const hasHeader = (path: string): boolean =>
    beside.some((other) => other.replace(/\.h(pp)?$/, '') === path.replace(/\.\w+$/, ''));
  return beside
    .filter((path) => isSource(path) && isFile(path) && !known.has(resolve(path)))
    .filter((path) => !hasHeader(path) && !hasMain(path))
    .filter((path) => includedBy(path, textOf(path)).some((each) => known.has(resolve(each))));
}

/** The files to compile, which are those that no other includes. */
export function unitsOf(sources: Files): string[] {
  const included = [...sources].flatMap(([path, text]) => includedBy(path, text));
  const isIncluded = (path: string): boolean =>
    included.some((each) => resolve(each) === resolve(path));
  return [...sources.keys()].filter((path) => isSource(path) && !isIncluded(path));
}
