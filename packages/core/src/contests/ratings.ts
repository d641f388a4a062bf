import { addTally, Z_95, type Tally } from '../support/statistics.ts';

/** The games of entrants `a` and `b`. Each value is a's score in one pair of games, from 0 to 1. */
export interface Match {
  readonly a: number;
  readonly b: number;
  readonly scores: Tally;
}

/** A strength in log-odds, where the entrants average 0, and the half-width of its 95 % interval. */
export interface Strength {
  readonly value: number;
  readonly margin: number;
}

type Matrix = number[][];

const AVERAGE_ELO = 1500;
const ELO_PER_LOG_ODDS = 400 / Math.LN10;

export const eloOf = (logOdds: number): number =>
  Math.round(10 * (AVERAGE_ELO + ELO_PER_LOG_ODDS * logOdds)) / 10;

export const expectedScore = (advantage: number): number => 1 / (1 + Math.exp(-advantage));

/** Gauss-Jordan, for a positive definite matrix, which needs no pivoting. */
function inverseOf(matrix: Matrix): Matrix {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  rows.forEach((pivotRow, i) => {
    const pivot = pivotRow[i]!;
    pivotRow.forEach((value, j) => (pivotRow[j] = value / pivot));
    for (const row of rows) {
      const factor = row[i]!;
      if (row === pivotRow) continue;
      for (let j = i; j < row.length; j++) row[j]! -= factor * pivotRow[j]!;
    }
  });
  return rows.map((row) => row.slice(matrix.length));
}

/** One step of Newton's method. It also gives how each strength responds to each entrant's points. */
function improve(values: number[], matches: Match[]): { change: number; response: Matrix } {
  // The constant part holds the average at 0, which the scores alone leave open.
  const curvature = values.map(() => values.map(() => 1));
  const surplus = values.map(() => 0);
  for (const { a, b, scores } of matches) {
    const expected = expectedScore(values[a]! - values[b]!);
    const weight = scores.count * expected * (1 - expected);
    curvature[a]![a]! += weight;
    curvature[b]![b]! += weight;
    curvature[a]![b]! -= weight;
    curvature[b]![a]! -= weight;
    surplus[a]! += scores.sum - scores.count * expected;
    surplus[b]! -= scores.sum - scores.count * expected;
  }
  const response = inverseOf(curvature);
  const steps = response.map((row) => row.reduce((sum, each, j) => sum + each * surplus[j]!, 0));
  const change = Math.max(...steps.map(Math.abs));
  steps.forEach((step, i) => (values[i]! += step / Math.max(1, change)));
  return { change, response };
}

/**
 * Fits the Bradley-Terry model, which is Elo's. The margins come from the spread of whole pairs
 * of games (a sandwich estimate), since the two games of a pair share their seed. If each entrant met
 * only a sample of the others, they also count how its results vary with the opponent.
 */
export function fitStrengths(
  entrants: number,
  played: readonly Match[],
  isSample = false,
): Strength[] {
  // One imagined won pair and one lost, shared among its opponents, keep an unbeaten entrant finite.
  const prior = entrants / (2 * played.length);
  const matches = played.map(({ a, b, scores }) => {
    const padded = { count: 2 * prior, sum: prior, squares: prior };
    addTally(padded, scores);
    return { a, b, scores: padded };
  });
  const values = new Array<number>(entrants).fill(0);
  let fit = improve(values, matches);
  for (let round = 0; round < 100 && fit.change > 1e-9; round++) fit = improve(values, matches);

  return fit.response.map((response, entrant) => {
    let variance = 0;
    for (const { a, b, scores } of matches) {
      const spread = scores.squares - scores.sum ** 2 / scores.count;
      const surprise = scores.sum - scores.count * expectedScore(values[a]! - values[b]!);
      const noise = Math.max(spread, isSample ? surprise ** 2 : 0);
      variance += noise * (response[a]! - response[b]!) ** 2;
    }
    return { value: values[entrant]!, margin: Z_95 * Math.sqrt(variance) };
  });
}
