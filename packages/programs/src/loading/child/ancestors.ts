/** A kit puts this before the names of its own classes. */
const KIT = 'robotwar::';

/**
 * The classes that a program says it builds on, named as for a file in TypeScript: a user's class
 * that is named like one of the library's is "own Seeker".
 */
export function ancestorsIn(claimed: unknown, library: object): string[] {
  return (Array.isArray(claimed) ? claimed.map(String) : []).map((name) => {
    if (name.startsWith(KIT)) return name.slice(KIT.length);
    // `Agent` is the course's base class, whoever provides it.
    return name !== 'Agent' && Object.hasOwn(library, name) ? `own ${name}` : name;
  });
}
