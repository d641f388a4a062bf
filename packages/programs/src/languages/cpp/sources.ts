import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import type { Entry } from '../../process/launch.ts';
import { namesIn } from '../../system/paths.ts';
import { gather, ownFiles, textOf, type Files } from '../build/sources.ts';
import { agentsDefinedIn, hasMain, includesOf } from './syntax.ts';

const SOURCE_ENDINGS = ['.cpp', '.cc', '.cxx'];
/** Where projects keep their headers and sources, seen from the file that is loaded. */
const HEADER_FOLDERS = ['include', '../include', 'inc', '../inc', 'headers', '../headers'];
const SOURCE_FOLDERS = ['.', 'src', '../src'];

export const isSource = (path: string): boolean => /\.(cpp|cc|cxx)$/i.test(path);

const stemOf = (path: string): string => basename(path, extname(path));

/** The names in a folder, by themselves and in lower case. */
function listingOf(folder: string): Map<string, string> {
  const names = ['.', '..', ...namesIn(folder)];
  const listing = new Map(names.map((name) => [name.toLowerCase(), name]));
  for (const name of names) listing.set(name, name);
  return listing;
}

/** The user's C++ files, as they are found from the one that is loaded. */
export class Project {
  readonly #folder: string;
  readonly #isOwn: (path: string) => boolean;
  /** Each folder is listed once, since one may hold thousands of worlds. */
  readonly #listings = new Map<string, Map<string, string>>();
  readonly #agents: readonly string[];

  constructor(readonly entry: Omit<Entry, 'role'>) {
    this.#folder = dirname(entry.path);
    this.#isOwn = ownFiles(entry.confinement);
    this.#agents = agentsDefinedIn(textOf(entry.path));
  }

  /** The file, the headers that it includes and their source files, and so on. */
  gather(more: readonly string[] = []): Files {
    const withSource = (header: string): string[] => {
      const source = this.#sourcesFor(header).find((each) => !hasMain(textOf(each)));
      return source === undefined ? [header] : [header, source];
    };
    return gather(this.entry.path, (path, text) =>
      this.#includedBy(path, text).flatMap(withSource).concat(more),
    );
  }

  /** The file, and the headers that it reaches which belong to no other source file. */
  ownPart(): Files {
    return gather(this.entry.path, (path, text) =>
      this.#includedBy(path, text).filter((header) => this.#sourcesFor(header).length === 0),
    );
  }

  /**
   * Source files that may have what the linker misses: one with a `main` left in it, or one that
   * includes a known header and has none of its own.
   */
  strayHelpers(sources: Files): string[] {
    const known = new Set([...sources.keys()].map((path) => resolve(path)));
    const builtStems = new Set([...sources.keys()].filter(isSource).map(stemOf));
    const withMain = [...sources.keys()].flatMap((path) => this.#sourcesFor(path).slice(0, 1));
    const beside = namesIn(this.#folder).map((name) => join(this.#folder, name));
    const headerStems = new Set(beside.filter((path) => /\.h(pp)?$/i.test(path)).map(stemOf));
    const headerless = beside.filter((path) => {
      if (!isSource(path) || headerStems.has(stemOf(path)) || !this.#isHelper(path)) return false;
      const text = textOf(path);
      const headers = this.#includedBy(path, text);
      return !hasMain(text) && headers.some((each) => known.has(resolve(each)));
    });
    return [...withMain, ...headerless].filter((path) => !builtStems.has(stemOf(path)));
  }

  /** The files to compile, which are those that no other includes. */
  unitsOf(sources: Files): string[] {
    const included = [...sources].flatMap(([path, text]) => this.#includedBy(path, text));
    const known = new Set(included.map((path) => resolve(path)));
    return [...sources.keys()].filter((path) => isSource(path) && !known.has(resolve(path)));
  }

  /** A file's text, with each include spelt so that any compiler finds it. */
  withExactIncludes(path: string, text: string, known: readonly string[]): string {
    for (const { name, isQuoted, at } of includesOf(text).reverse()) {
      const own = this.#header(path, name, isQuoted);
      const spelt = known.find((each) => each.toLowerCase() === name.toLowerCase());
      const system = (spelt ?? name).replace(/\\+/g, '/');
      const other = isQuoted ? `"${system}"` : `<${system}>`;
      const exact = own ? `"${relative(dirname(path), own).replaceAll(sep, '/')}"` : other;
      text = text.slice(0, at) + exact + text.slice(at + name.length + 2);
    }
    return text;
  }

  /** Follows a relative path to a file as Windows would: with either slash, and in any letter case. */
  #find(start: string, route: string): string[] {
    let path = start;
    for (const part of route.split(/[\\/]+/)) {
      const listing = this.#listings.get(path) ?? listingOf(path);
      this.#listings.set(path, listing);
      const name = listing.get(part) ?? listing.get(part.toLowerCase());
      if (name === undefined) return [];
      path = join(path, name);
    }
    return this.#isOwn(path) ? [path] : [];
  }

  #findIn(folders: readonly string[], name: string): string[] {
    return folders.flatMap((folder) => this.#find(this.#folder, `${folder}/${name}`));
  }

  #header(includer: string, name: string, isQuoted: boolean): string | undefined {
    // A String.h of the user's must not hide <string.h>.
    if (!isQuoted)
      return this.#findIn(HEADER_FOLDERS, name).find((path) => path.endsWith(basename(name)));
    return (
      this.#find(dirname(includer), name)[0] ?? this.#findIn(['.', ...HEADER_FOLDERS], name)[0]
    );
  }

  #includedBy(path: string, text: string): string[] {
    return includesOf(text).flatMap(
      ({ name, isQuoted }) => this.#header(path, name, isQuoted) ?? [],
    );
  }

  /** The source files that are named like a header, the likeliest first. */
  #sourcesFor(header: string): string[] {
    const stem = stemOf(header);
    if (stem.toLowerCase() === stemOf(this.entry.path).toLowerCase()) return [];
    return [...new Set([extname(this.entry.path), ...SOURCE_ENDINGS])]
      .map((ending) => stem + ending)
      .flatMap((name) => [
        ...this.#find(dirname(header), name),
        ...this.#findIn(SOURCE_FOLDERS, name),
      ])
      .filter((path) => this.#isHelper(path));
  }

  /** Another version of the loaded agent is no helper. */
  #isHelper(path: string): boolean {
    if (!this.#isOwn(path)) return false;
    return !agentsDefinedIn(textOf(path)).some((name) => this.#agents.includes(name));
  }
}
