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
  /** Four places: the state of the robot's stream. */
  random = 11,
  // The rest are for a robot of the 2025 edition.
  shells = 15,
  hides = 16,
  jumps = 17,
  scouts = 18,
  trackers = 19,
  /** A city-block distance, or 0 for the neighbours. */
  range = 20,
  /** How many enemies it knows. */
  known = 21,
  /** A packed view in which only the cells known to be free are not taken. */
  free = 22,
  /** For any robot: 1 if what it draws is wanted. */
  isWatched = 23,
}

export const SLOTS = 24;

/** What the host tells a guest to do. A hook's order is `hook` plus its index in `HOOKS`. */
export const enum Order {
  load = 0,
  build = 1,
  agent = 2,
  trace = 3,
  choose = 4,
  hook = 5,
}

/** What a guest asks of the host besides actions. Enemies and upgrades are answered with JSON. */
export const enum Request {
  print = -1,
  knownEnemies = -2,
  heldUpgrades = -3,
  beginDrawing = -4,
  draw = -5,
}

/** A value of each kind, so that the engine can name what it was given in place of a number. */
export const KINDS: readonly unknown[] = [0, undefined, '', false, null, 0n, Symbol(), Object];

/** The private fields of a `Random`. */
interface StreamState {
  s0: number;
  s1: number;
  s2: number;
  s3: number;
}

export function postStream(random: object, box: Float64Array): void {
  const state = random as StreamState;
  box[Slot.random] = state.s0;
  box[Slot.random + 1] = state.s1;
  box[Slot.random + 2] = state.s2;
  box[Slot.random + 3] = state.s3;
}

export function collectStream(random: object, box: Float64Array): void {
  const s0 = box[Slot.random]! | 0;
  const s1 = box[Slot.random + 1]! | 0;
  const s2 = box[Slot.random + 2]! | 0;
  const s3 = box[Slot.random + 3]! | 0;
  // Four zeros give one number for ever, on which a built-in upgrade would loop outside the sandbox.
  if ((s0 | s1 | s2 | s3) === 0) return;
  const state = random as StreamState;
  state.s0 = s0;
  state.s1 = s1;
  state.s2 = s2;
  state.s3 = s3;
}
