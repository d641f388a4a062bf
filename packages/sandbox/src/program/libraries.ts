import { nearestWord } from '@robotwar/core/internal/support';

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

/** Imports from the libraries first. */
export function withLibraries(libraries: Libraries, importOther: ImportOther): ImportOther {
  const known = new Map(
    Object.entries(libraries).map(([name, library]) => [name, strictExports(name, library)]),
  );
  return (specifier, importer, reason) => {
    if (known.has(specifier)) return known.get(specifier);
    if (specifier !== '@robotwar/wumpus') return importOther(specifier, importer, reason);
    throw new Error(`${specifier} is for agents, and this file was given as a robot`);
  };
}
