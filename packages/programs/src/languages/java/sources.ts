import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isFolder } from '../../system/is-folder.ts';
import type { Entry } from '../../process/launch.ts';
import { codeOf, gather, textOf, type Files } from '../build/sources.ts';

const NAME = /[\p{L}\d_$]+/gu;

export const stemOf = (path: string): string => basename(path).replace(/\.java$/i, '');

export function packageOf(text: string): string | undefined {
  return /\bpackage\s+([\w.]+)\s*;/.exec(codeOf(text))?.[1];
}

/** A file's code with all that is between braces left out. */
export function outlineOf(text: string): string {
  let depth = 0;
  return codeOf(text).replace(/[{}]|[^{}]+/g, (part) => {
    if (part === '{') depth++;
    if (part === '}') depth--;
    return depth === 0 ? part : ' ';
  });
}

export function typesIn(text: string): string[] {
  const declaration = /\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;
  return [...outlineOf(text).matchAll(declaration)].map(([, name]) => name!);
}

function javaFilesIn(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder).sort() : [];
  const paths = names
    .filter((name) => /^[^.].*\.java$/.test(name))
    .map((name) => join(folder, name));
  return paths.filter((path) => !isFolder(path));
}

/** A file, and the files beside it or in the packages that it imports whose types it mentions. */
export function gatherJava(entry: Entry): Files {
  const text = textOf(entry.path);
  const root = join(dirname(entry.path), ...(packageOf(text)?.split('.') ?? []).map(() => '..'));
  const declared = new Set(typesIn(text));
  return gather(entry, (path, text, isOwn) => {
    const code = codeOf(text);
    const words = new Set(code.match(NAME));
    const imports = [...code.matchAll(/\bimport\s+(?:static\s+)?([\w.]+)\.[\w*]+\s*;/g)];
    const packages = imports.map(([, name]) => name!.split('.'));
    const folders = packages.flatMap((names) => [names, names.slice(0, -1)]);
    const nearby = [...new Set([dirname(path), ...folders.map((names) => join(root, ...names))])];
    const files = nearby.flatMap(javaFilesIn).filter(isOwn);
    // A file that is named for a type comes before an old copy of it.
    const named = files.filter((file) => words.has(stemOf(file)));
    return [...named, ...files].filter((file) => {
      const types = typesIn(textOf(file));
      if (types.some((type) => declared.has(type))) return false;
      if (!types.some((type) => words.has(type))) return false;
      for (const type of types) declared.add(type);
      return true;
    });
  });
}
