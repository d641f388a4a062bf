import { basename, dirname, join } from 'node:path';
import type { Entry } from '../../process/launch.ts';
import { namesIn } from '../../system/paths.ts';
import { codeOf, gather, ownFiles, textOf, type Files } from '../build/sources.ts';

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
  const names = namesIn(folder).filter((name) => /^[^.].*\.java$/.test(name));
  return names.map((name) => join(folder, name));
}

/** A file, and the files beside it or in the packages that it imports whose types it mentions. */
export function gatherJava(entry: Entry, text: string): Files {
  const isOwn = ownFiles(entry.confinement);
  const root = join(dirname(entry.path), ...(packageOf(text)?.split('.') ?? []).map(() => '..'));
  const declared = new Set(typesIn(text));
  return gather(entry.path, (path, text) => {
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
      const isNew = !types.some((type) => declared.has(type));
      if (!isNew || !types.some((type) => words.has(type))) return false;
      for (const type of types) declared.add(type);
      return true;
    });
  });
}
