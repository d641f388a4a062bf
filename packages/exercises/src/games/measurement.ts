// One player on a fixed set of games: what a lesson's check and a teacher's marking both are.
import type { Verdict } from '@robotwar/core';
import {
  addValue,
  chanceInterval,
  emptyTally,
  meanInterval,
  summarize,
  verdictOf,
} from '@robotwar/core/internal/support';
import type { FaultGroup } from './game-log.ts';

export type MeanScore = Pick<Result, 'score' | 'low' | 'high'>;

/** How a player did in a task's games. */
export interface Result {
  /** The mean of `scores`: a share of the games from 0 to 1, or points under rules that have them. */
  readonly score: number;
  /** Its 95 % interval. */
  readonly low: number;
  readonly high: number;
  /** One for each round of duels, or each world, in order. */
  readonly scores: readonly number[];
  readonly games: number;
  readonly faults: number;
  /** Why it did not play all of its games, if so. The others count as lost. */
  readonly stopped: string | null;
  /** Whether the clock cut a game short, so that another run may give another result. */
  readonly cutByClock: boolean;
}

export interface Measurement<Game, Shown = Game> extends Omit<Result, 'stopped'> {
  /** Fewer than `games` if the budget ran out. The others have the score of a failure. */
  readonly played: number;
  /** How many games ended in each way. */
  readonly outcomes: Readonly<Record<string, number>>;
  readonly faultGroups: readonly FaultGroup<Game>[];
  /** The worst first. */
  readonly worst: readonly Shown[];
}

export interface Playing {
  readonly seed: number;
  /** Asked after every turn or move. Once it says so, no more is played. */
  readonly isSpent?: () => boolean;
  readonly clockCuts?: () => number;
}

/** Yields the share of the games that is done, now and then. */
export type Measuring<Result> = Generator<number, Result>;

export function finish<Result>(measuring: Measuring<Result>): Result {
  for (;;) {
    const step = measuring.next();
    if (step.done) return step.value;
  }
}

function meanOf(values: readonly number[]): MeanScore {
  const tally = emptyTally();
  for (const value of values) addValue(tally, value);
  const summary = summarize(tally);
  return { score: summary.mean, ...meanInterval(summary, tally.count) };
}

/** The mean with its 95 % interval. Shares that never differ get Wilson's, which is not empty. */
export function scoreOf(scores: readonly number[], isShare: boolean): MeanScore {
  const { score, low, high } = meanOf(scores);
  if (!isShare) return { score, low, high };
  if (scores.every((each) => each === score))
    return { score, ...chanceInterval(score, scores.length) };
  return { score, low: Math.max(0, low), high: Math.min(1, high) };
}

export interface Lead extends MeanScore {
  readonly verdict: Verdict;
}

/** How one player's scores lead another's on the same seeds. */
export function pairedLead(ours: readonly number[], theirs: readonly number[]): Lead {
  const lead = meanOf(ours.map((score, index) => score - theirs[index]!));
  return { ...lead, verdict: verdictOf(lead, 0) };
}
