// Chooses among candidates on games of their own, so that luck in the choice never reaches the mark.
import { deriveSeed } from '@robotwar/core';
import { pairedLead } from '@robotwar/exercises/internal/games';
import type { Task, Variant } from '@robotwar/exercises/internal/task';
import { hasPlayed, type Candidate, type Played, type Tried } from './try-candidate.ts';

/** A short trial sorts out the clearly weaker, and a longer one decides among the rest. */
const STAGES = [
  { robots: 20, wumpus: 200 },
  { robots: 80, wumpus: 800 },
] as const;

function lengthOf(task: Task): number {
  if (task.game === 'robots') return task.rounds;
  return typeof task.worlds === 'number' ? task.worlds : task.worlds.length;
}

/** The first rounds or worlds of a task. */
export function openingOf(task: Task, length: number): Task {
  const most = Math.min(length, lengthOf(task));
  if (task.game === 'robots') return { ...task, rounds: most };
  return { ...task, worlds: typeof task.worlds === 'number' ? most : task.worlds.slice(0, most) };
}

/** Games like the task's, with the same budget for each, that the mark does not use. */
export function trialOf(task: Task, stage: number): Task {
  const length = STAGES[stage]![task.game];
  const seed = deriveSeed(task.seed, -1 - stage);
  const budget = (task.budget * length) / lengthOf(task);
  if (task.game === 'robots') return { ...task, seed, budget, rounds: length };
  const [first, ...rest] = typeof task.worlds === 'number' ? [] : task.worlds;
  const haveOneSize =
    first && rest.every(({ width, height }) => width === first.width && height === first.height);
  const size = haveOneSize ? { width: first.width, height: first.height } : task.size;
  return { ...task, seed, budget, worlds: length, size };
}

export interface TrialGames {
  play(candidate: Candidate, task: Task): Promise<Tried>;
  /** The scores for the marks 0 and 100 in a task's games. */
  scaleOf(variant: Variant, task: Task): Promise<readonly [zero: number, full: number]>;
}

/** Candidates that are written for different rules or editions are compared by their marks. */
async function comparable(played: readonly Played[], task: Task, games: TrialGames) {
  const isMixed = new Set(played.map(({ measured }) => measured.variant)).size > 1;
  const scores = new Map<Played, readonly number[]>();
  for (const each of played) {
    const [zero, full] = isMixed ? await games.scaleOf(each.measured.variant, task) : [0, 1];
    const scaled = (score: number): number => (score - zero) / (full > zero ? full - zero : 1);
    scores.set(each, each.measured.scores.map(scaled));
  }
  return scores;
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0);

/**
 * `ranking` has each candidate's last result, the best first. Of equals, the one that was given
 * first leads. The `beaten` are clearly worse than the best.
 */
export async function holdTrial(
  field: readonly Candidate[],
  task: Task,
  games: TrialGames,
): Promise<{ ranking: Tried[]; beaten: Played[] }> {
  const [beaten, failed]: [Played[], Tried[]] = [[], []];
  let close: Played[] = [];
  for (const stage of STAGES.keys()) {
    const trial = trialOf(task, stage);
    const results: Tried[] = [];
    for (const candidate of field) results.push(await games.play(candidate, trial));
    failed.push(...results.filter((each) => !hasPlayed(each)));
    const scores = await comparable(results.filter(hasPlayed), trial, games);
    const ranked = [...scores].sort(([, a], [, b]) => sumOf(b) - sumOf(a));
    const best = ranked[0]?.[1] ?? [];
    const isBeaten = (each: Played): boolean =>
      pairedLead(best, scores.get(each)!).verdict === 'better';
    const bestFirst = ranked.map(([each]) => each);
    beaten.unshift(...bestFirst.filter(isBeaten));
    close = bestFirst.filter((each) => !isBeaten(each));
    if (close.every((each) => scores.get(each)!.every((score, at) => score === best[at]))) break;
    field = results.filter((each) => hasPlayed(each) && close.includes(each));
  }
  return { ranking: [...close, ...beaten, ...failed], beaten };
}
