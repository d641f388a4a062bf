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
  // Up to `free`, these are for a robot of the 2025 edition.
  shells = 12,
  hides = 13,
  jumps = 14,
  scouts = 15,
  trackers = 16,
  /** A city-block distance, or 0 for the neighbours. */
  range = 17,
  /** How many enemies it knows. */
  known = 18,
  /** A packed view in which only the cells known to be free are not taken. */
  free = 19,
  /** The cell that a question about walls starts from, and the answer: 1 for yes. */
  fromX = 20,
  fromY = 21,
  isBlocked = 22,
}

export const SLOTS = 23;

/** What the host tells a guest to do. A hook's order is `hook` plus its index in `HOOKS`. */
export const enum Order {
  load = 0,
  build = 1,
  agent = 2,
  trace = 3,
  choose = 4,
  draw = 5,
  hook = 6,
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
