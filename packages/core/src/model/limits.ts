/** Input past these is refused at once. */
export const LIMITS = Object.freeze({
  /** Cells along each side of the field. */
  side: 4_000,
  robots: 50_000,
  walls: 100_000,
  steps: 10_000_000,
  lives: 1_000,
  scenarioLines: 500_000,
  lineLength: 20_000,
  nameLength: 100,
  scenarioBytes: 16_000_000,
  /** Shots a turn that a weapon may declare. */
  shots: 100,
  /** How far away a look or shot may be aimed. */
  offset: 1_000_000,
  saysPerTurn: 20,
  /** The copies of a robot on one side of a contest's game. */
  team: 10,
  sendsPerTurn: 4,
  /** The numbers in one message. */
  messageLength: 16,
  /** Longer `say` texts and fault messages are shortened. */
  textLength: 300,
});

export function isWholeBetween(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}
