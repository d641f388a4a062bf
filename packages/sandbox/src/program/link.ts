// Runs a compiled program. The same code does so in the sandbox and outside it.
import { nearestWord } from '@robotwar/core/internal/support';
import type { Module, Program } from './program.ts';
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

/** The program's own packages, by the names that users import. */
export type Libraries = Readonly<Record<string, object>>;

/** Gives what a file imports from elsewhere, or throws the reason why it cannot. */
export type ImportOther = (specifier: string, importer: number, reason?: string) => unknown;

/** A library whose misspelled exports are errors, as they are in a real module. */
function strictExports(specifier: string, library: object): object {
  // Only a name that the object lacks reaches its prototype, so the others stay quick.
  const missing = new Proxy(Object.prototype, {
    get(inherited, name, receiver): unknown {
      if (typeof name === 'symbol' || name in inherited || name === 'then' || name === 'toJSON') {
        return Reflect.get(inherited, name, receiver);
      }
      const nearest = nearestWord(name, Object.keys(library));
      const hint = nearest === undefined ? '' : `; did you mean ${nearest}?`;
      throw new Error(`${specifier} has no export "${name}"${hint}`);
    },
  });
  return Object.setPrototypeOf({ ...library, __esModule: true }, missing) as object;
}

/** Runs the first module, and returns the classes that it exports by their names. */
export function exportedClasses(
  outline: Outline,
  bodies: readonly ModuleBody[],
  libraries: Libraries,
  importOther: ImportOther,
): Map<string, unknown> {
  const started: { exports: Exports }[] = [];
  const { console, math } = surroundings();
  const strict = new Map(
    Object.entries(libraries).map((each) => [each[0], strictExports(...each)]),
  );

  function run(index: number): Exports {
    if (started[index] === undefined) {
      const module = (started[index] = { exports: {} });
      const imports = new Map(Object.entries(outline.imports[index]!));
      const require = (specifier: string): unknown => {
        const target = imports.get(specifier);
        if (typeof target === 'number') return run(target);
        if (strict.has(specifier)) return strict.get(specifier);
        if (specifier !== '@robotwar/wumpus') return importOther(specifier, index, target);
        throw new Error(`${specifier} is for agents, and this file was given as a robot`);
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
