// What the host and a guest agree on. Whole numbers pass through a shared array, which is much
// quicker than making values for them; anything else passes as JSON. The bundler writes an enum's
// numbers into the code, which spares the interpreter a look-up at each use.

/** Places in the shared array. */
export const enum Slot {
  /** An `Order` on the way in; on the way out, an index in `ACTIONS` or a `Request`. */
  subject = 0,
  dx = 1,
  dy = 2,
  /** A packed view, a random number, or 1 for yes after a question about walls. */
  answer = 3,
  x = 4,
  y = 5,
  lives = 6,
  kills = 7,
  step = 8,
  /** What is left of the turn, as a `TurnBudget` holds it. */
  budget = 9,
  // Up to `supplies`, these are for a robot of the 2025 edition.
  /** A city-block distance, or 0 for the neighbours. */
  range = 10,
  /** How many enemies it knows. */
  known = 11,
  /** A packed view in which only the cells known to be free are not taken. */
  free = 12,
  /** The first of the `SUPPLIES`. */
  supplies = 13,
  end = 18,
}

export const SUPPLIES = ['shells', 'hides', 'jumps', 'scouts', 'trackers'] as const;

/** What the host tells a guest to do. */
export const enum Order {
  load = 0,
  build = 1,
  agent = 2,
  trace = 3,
  choose = 4,
  draw = 5,
  turn = 6,
}

/** What a guest asks of the host besides actions. Enemies, upgrades and messages are answered with JSON. */
export const enum Request {
  print = -1,
  knownEnemies = -2,
  heldUpgrades = -3,
  draw = -4,
  /** A number below `dx`; or, if that is 0, the 32 bits of a fraction. */
  random = -5,
  messages = -6,
  wall = -7,
  line = -8,
}

/** A value of each kind, so that the engine can name what it was given in place of a number. */
const KINDS: readonly unknown[] = [undefined, '', false, null, 0n, Symbol(), Object];

/** For a `dx` or `dy` that does not fit the shared array. */
export const encode = (value: unknown): string | number =>
  typeof value === 'number'
    ? String(value)
    : KINDS.findIndex((kind) => typeof kind === typeof value);

export const decode = (code: string | number): number =>
  (typeof code === 'string' ? Number(code) : KINDS[code]) as number;
