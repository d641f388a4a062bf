// What the host and a guest agree on. Numbers pass through a shared array, which is much quicker
// than making values for them; anything else passes as JSON. The bundler writes an enum's numbers
// into the code, which spares the interpreter a look-up at each use.

/** Places in the shared array. */
export const enum Slot {
  /** An `Order` on the way in; on the way out, an index in `ACTIONS` or a `Request`. */
  subject = 0,
  dx = 1,
  dy = 2,
  /** Indexes in `KINDS`. The host sets them back to 0. */
  dxKind = 3,
  dyKind = 4,
  view = 5,
  x = 6,
  y = 7,
  lives = 8,
  kills = 9,
  step = 10,
  /** What a random number must be below, or 0 for a fraction; then the number. */
  random = 11,
  /** What is left of the turn, as a `TurnBudget` holds it. */
  budget = 12,
  /** The cell that a question about walls starts from, and the answer: 1 for yes. */
  fromX = 13,
  fromY = 14,
  isBlocked = 15,
  // The rest are for a robot of the 2025 edition.
  /** A city-block distance, or 0 for the neighbours. */
  range = 16,
  /** How many enemies it knows. */
  known = 17,
  /** A packed view in which only the cells known to be free are not taken. */
  free = 18,
  /** The first of the `SUPPLIES`. */
  supplies = 19,
}

export const SUPPLIES = ['shells', 'hides', 'jumps', 'scouts', 'trackers'] as const;

export const SLOTS = Slot.supplies + SUPPLIES.length;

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
  random = -5,
  messages = -6,
  wall = -7,
  line = -8,
}

/** A value of each kind, so that the engine can name what it was given in place of a number. */
export const KINDS: readonly unknown[] = [0, undefined, '', false, null, 0n, Symbol(), Object];
