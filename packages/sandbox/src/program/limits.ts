/**
 * Work is counted in fuel: one unit for each function that the interpreter itself enters and each
 * round of one of its own loops. The count is the same on every machine.
 */
export const SANDBOX_LIMITS = Object.freeze({
  fuelPerTurn: 5_000_000,
  /** For each call of an agent's method. */
  fuelPerMove: 50_000_000,
  /** For what is drawn in a turn or a move, besides. */
  fuelToDraw: 10_000_000,
  /** For a file's top-level code. */
  fuelToLoad: 200_000_000,
  /** About what one core burns, for budgets that are given in seconds. */
  fuelPerSecond: 500_000_000,
  megabytes: 32,
  /** Limits broken, or crashes, after which a robot sits out the rest of its battle. */
  strikes: 3,
  /** In one battle. */
  robots: 100,
});

/** For any robot or agent, trusted or not. */
export const SOURCE_LIMITS = Object.freeze({ bytes: 2_000_000, files: 100 });
