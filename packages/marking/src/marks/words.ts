// The sentences that the terminal, the pages and Gradescope share.
import { counted, listed, percent } from '@robotwar/core/internal/support';
import type { Measured } from '@robotwar/exercises/internal/results';
import { scoresShares, type Variant } from '@robotwar/exercises/internal/task';
import { PROGRAM_LIMITS } from '@robotwar/programs/internal/process';
import type { Baseline, ClassSetup, Refereed, Scale, Status, Assessment } from './results.ts';

export const STATUS_WORDS: Readonly<Record<Status, string>> = {
  marked: 'Marked',
  'no-code': 'No code',
  'does-not-load': 'Does not load',
  'not-admitted': 'Not admitted',
  'not-run': 'Not run',
  'no-hand-in': 'No hand-in',
};

const MEMORY = `${PROGRAM_LIMITS.megabytes} MB`;

export const PROTECTION_WORDS: Readonly<Record<NonNullable<Assessment['protection']>, string>> = {
  sandbox: 'in the sandbox, with no access to the computer',
  bubblewrap: `under bubblewrap: with no network, only their own files, and limits on time, output and memory (${MEMORY})`,
  limits: `without bubblewrap: in a private copy, with limits on time, output and, on Linux, memory (${MEMORY}), but free to read any file and to use the network`,
  none: 'with limits on time and output alone: in a private copy, but free to read any file and to use the network',
};

const MOST_NAMED = 4;

/** A list in words, cut short if it is long. */
export function someOf(names: readonly string[]): string {
  const rest = `${names.length - MOST_NAMED + 1} more`;
  return listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), rest] : names);
}

export function describeVariant(variant: Variant): string {
  if (variant === 'first' || variant === '2025') return `the ${variant} edition`;
  return `${variant} rules`;
}

export function formatScore(score: number, variant: Variant): string {
  return scoresShares(variant) ? percent(score) : score.toFixed(1);
}

/** One world gives no interval. */
export function formatInterval({ low, high, variant }: Measured): string {
  if (!Number.isFinite(low)) return 'unknown';
  return `${formatScore(low, variant)} to ${formatScore(high, variant)}`;
}

export function describeGames(measured: Measured, { setting }: { setting: string }): string {
  const { games, against, variant } = measured;
  if (against.length === 0) return `${setting} under ${variant} rules`;
  return `${counted(games, 'duel')} against ${listed(against.map(({ name }) => name))}, ${setting}`;
}

export function describeScale({ zero, full }: Scale, variant: Variant): string {
  const point = ({ name, score }: Baseline): string =>
    `${formatScore(score, variant)}${name === null ? '' : ` (what ${name} scores in the same games)`}`;
  return `The mark runs in a straight line from 0 at ${point(zero)} to 100 at ${point(full)}.`;
}

export const SIMULATOR_SCALE =
  'The mark is the weighted share of the rules that came up and were never broken.';

export function brokenRules({ rules }: Refereed): string {
  const broken = rules.filter(({ outcome }) => outcome === 'broken');
  return broken.map(({ rule }) => rule).join(', ') || 'none';
}

export function describeOutcomes({ outcomes }: Measured): string {
  const words: Record<string, string> = {
    left: 'left without the gold',
    timeout: 'out of time',
    faulted: 'ended by a fault',
  };
  const happened = Object.entries(outcomes).filter(([, count]) => count > 0);
  return listed(happened.map(([outcome, count]) => `${count} ${words[outcome] ?? outcome}`));
}

/** A clause as a sentence. */
export function sentence(clause: string): string {
  return clause
    .replace(/^(it|the|with|no|a|there|this)\b/, (word) => word[0]!.toUpperCase() + word.slice(1))
    .replace(/\.?$/, '.');
}

/** For the student: what was chosen, and what could not be judged of a hand-in that has a mark. */
export function remarksOn({ status, choices, obstacles = [] }: Assessment): string[] {
  return [...choices, ...(status === 'marked' ? obstacles : [])].map(sentence);
}

export function titleOf({ title, game }: ClassSetup): string {
  return title ?? (game === 'robots' ? 'Robot War' : 'Wumpus World');
}
