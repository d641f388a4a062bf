// Runs a compiled program. The same code does so in the sandbox and outside it.
import type { Module, Program } from './program.ts';
import type { ImportOther } from './libraries.ts';
import { baseName } from './places.ts';
import { surroundings } from './surroundings.ts';

type Exports = Record<string, unknown>;

export type ModuleBody = (
  exports: Exports,
  require: (specifier: string) => unknown,
  module: { exports: Exports },
  console: object,
  math: object,
) => void;

/** What running a program takes, besides its code. It can travel as JSON. */
export interface Outline {
  readonly imports: readonly Module['imports'][];
  /** The name of a default export that has none of its own. */
  readonly defaultName: string;
  /** Compiling drops the word `abstract`, so these names are read from the text. */
  readonly abstractClasses: readonly string[];
}

export function outlineOf(program: Program): Outline {
  const declaration = /^[ \t]*(?:export )?(?:default )?abstract class ([\p{L}\p{N}_$]+)/gmu;
  return {
    imports: program.map(({ imports }) => imports),
    defaultName: baseName(program[0]!.path).replace(/\.\w+$/, ''),
    abstractClasses: program.flatMap(({ text }) =>
      [...text.matchAll(declaration)].map((match) => match[1]!),
    ),
  };
}

/** Runs the first module, and returns the classes that it exports by their names. */
export function exportedClasses(
  outline: Outline,
  bodies: readonly ModuleBody[],
  importOther: ImportOther,
): Map<string, unknown> {
  const started: { exports: Exports }[] = [];
  const { console, math } = surroundings();

  function run(index: number): Exports {
    if (started[index] === undefined) {
      const module = (started[index] = { exports: {} });
      const imports = new Map(Object.entries(outline.imports[index]!));
      const require = (specifier: string): unknown => {
        const target = imports.get(specifier);
        return typeof target === 'number' ? run(target) : importOther(specifier, index, target);
      };
      bodies[index]!(module.exports, require, module, console, math);
    }
    return started[index].exports;
  }

  const exports: unknown = run(0);
  const { default: main, ...named } =
    typeof exports === 'function' ? { default: exports } : { ...(exports as Exports) };
  const classes = new Map<string, unknown>();
  const add = (name: string, value: unknown): void => {
    if (typeof value !== 'function' || outline.abstractClasses.includes(value.name)) return;
    if (![...classes.values()].includes(value)) classes.set(name, value);
  };
  if (typeof main === 'function') {
    add(['', 'default'].includes(main.name) ? outline.defaultName : main.name, main);
  }
  for (const [name, value] of Object.entries(named)) add(name, value);
  return classes;
}
