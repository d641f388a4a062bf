// Runs the constructors of a class with several parents. As in Python, each ancestor's runs once,
// and its `super()` goes on to the next in the ancestry, which need not be its own parent.
import { ABILITIES } from './abilities.ts';
import { ancestryOf, type AnyClass } from './ancestry.ts';

const withoutFields = new Set<AnyClass>(Object.values(ABILITIES));

/** Their constructors add nothing, and are skipped. Redirecting one undoes V8's compiled code. */
export function markWithoutFields(...types: AnyClass[]): void {
  for (const type of types) withoutFields.add(type);
}

function withFields(type: AnyClass): AnyClass[] {
  return ancestryOf(type).filter((ancestor) => !withoutFields.has(ancestor));
}

/** Runs `type`'s constructor with `next` in the place of its parent's. */
function redirectingSuper(
  type: AnyClass,
  run: () => object,
  next: (given: unknown[]) => object,
): object {
  // `super()` looks the parent up when it is called. The true one is back before any other code runs.
  const parent = Object.getPrototypeOf(type) as AnyClass;
  function standIn(...given: unknown[]): object {
    Object.setPrototypeOf(type, parent);
    return next(given);
  }
  Object.setPrototypeOf(type, Object.setPrototypeOf(standIn, parent) as object);
  try {
    return run();
  } finally {
    Object.setPrototypeOf(type, parent);
  }
}

/** Builds the inherited part of an object, given its class. Null where `super()` does that. */
export type Construct = ((target: AnyClass) => object) | null;

export function constructorFor(combined: AnyClass, firstParent: AnyClass): Construct {
  const order = withFields(combined);
  if (withFields(firstParent).length === order.length) return null;
  // From this one on, JavaScript's own chain of constructors is the right one.
  const firstPlain = order.findIndex(
    (type, place) => withFields(type).length === order.length - place,
  );
  if (firstPlain === 0) return (target) => Reflect.construct(order[0]!, [], target) as object;

  return (target) => {
    // A shared parent gets the arguments of its first heir.
    const argumentsOf = new Map<unknown, unknown[]>();
    function build(place: number): object {
      const type = order[place]!;
      const run = (): object =>
        Reflect.construct(type, argumentsOf.get(type) ?? [], target) as object;
      const awaitsArguments = order.slice(place + 1).some((each) => argumentsOf.get(each)?.length);
      if (place >= firstPlain && !awaitsArguments) return run();
      return redirectingSuper(type, run, (given) => {
        const parent: unknown = Object.getPrototypeOf(type);
        if (!argumentsOf.has(parent)) argumentsOf.set(parent, given);
        return build(place + 1);
      });
    }
    return build(0);
  };
}
