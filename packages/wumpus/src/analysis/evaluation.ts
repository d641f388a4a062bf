import { deriveSeed, type Summary } from '@robotwar/core';
import {
  addTally,
  addValue,
  emptyTally,
  meanInterval,
  standardError,
  summarize,
  verdictOf,
  type Experiment,
  type Interval,
  type Tally,
  type Verdict,
} from '@robotwar/core/internal/support';
import { AgentRun } from '../agents/agent-run.ts';
import type { AgentFactory } from '../agents/agent.ts';
import { shortfallOf } from './review.ts';
import { RULES, type RulesName } from '../game/rules.ts';
import type { Size } from '../game/geometry.ts';
import { randomWorld, type World } from '../game/world.ts';

export interface EvaluationSetup {
  readonly rules: RulesName;
  /** Their names. */
  readonly agents: readonly string[];
  /** How often one agent object plays each world. */
  readonly tries: number;
  /** Whether to measure the gap to perfect play on the 4 x 4 worlds. */
  readonly review: boolean;
  readonly seed: number;
  /** Of the random worlds. */
  readonly size?: Size;
}

export interface EvaluationPlayers {
  readonly agents: readonly AgentFactory[];
  /** Undefined for random worlds. */
  readonly worlds?: readonly Omit<Trial, 'seed'>[];
}

/** A world of an evaluation. */
export interface Trial {
  readonly world: World;
  readonly seed: number;
  readonly file?: string;
}

const COUNTS = ['wins', 'deaths', 'timeouts', 'faults'] as const;

type Counts = Record<(typeof COUNTS)[number], number>;

interface FirstFault {
  readonly trial: Trial;
  readonly message: string;
}

interface AgentTally extends Counts {
  /** One value a world: the sum over its tries. */
  readonly score: Tally;
  /** One value a reviewed world, in `GAP_STEPS` of a win. */
  readonly gap: Tally;
  firstFault?: FirstFault | undefined;
}

/** Whole numbers only, so that it comes out the same however the worlds are shared out. */
export interface EvaluationTally {
  readonly agents: AgentTally[];
  /** For each pair of agents, the first one's lead in each world. */
  readonly leads: Tally[];
}

const GAP_STEPS = 100_000;

function pairsOf(count: number): [number, number][] {
  const indexes = Array.from({ length: count }, (_, index) => index);
  return indexes.flatMap((a) => indexes.slice(a + 1).map((b): [number, number] => [a, b]));
}

function emptyEvaluation({ agents }: EvaluationSetup): EvaluationTally {
  const counts = { wins: 0, deaths: 0, timeouts: 0, faults: 0 };
  return {
    agents: agents.map(() => ({ ...counts, score: emptyTally(), gap: emptyTally() })),
    leads: pairsOf(agents.length).map(emptyTally),
  };
}

function addEvaluation(total: EvaluationTally, part: EvaluationTally): void {
  part.agents.forEach((from, index) => {
    const into = total.agents[index]!;
    for (const count of COUNTS) into[count] += from[count];
    addTally(into.score, from.score);
    addTally(into.gap, from.gap);
    into.firstFault ??= from.firstFault;
  });
  part.leads.forEach((lead, index) => addTally(total.leads[index]!, lead));
}

function playTries(
  { rules, tries, review }: EvaluationSetup,
  agent: AgentFactory,
  trial: Trial,
  tally: AgentTally,
): number {
  const run = new AgentRun({ world: trial.world, seed: trial.seed, rules, agent });
  let score = 0;
  for (let played = 0; played < tries; played++) {
    const { game, fault } = (played === 0 ? run : run.retry()).finish();
    score += game.score;
    if (game.outcome === 'won') tally.wins++;
    if (game.outcome === 'died') tally.deaths++;
    if (game.outcome === 'timeout') tally.timeouts++;
    if (fault) tally.faults++;
    if (fault) tally.firstFault ??= { trial, message: fault.message };
  }
  addValue(tally.score, score);
  const gap = review ? shortfallOf(run.game) : undefined;
  if (gap !== undefined)
    addValue(tally.gap, Math.round((GAP_STEPS * gap) / RULES[rules].winReward));
  return score;
}

/** Lets every agent play one world, and adds the results to the tally. */
function playTrial(
  setup: EvaluationSetup,
  agents: readonly AgentFactory[],
  trial: Trial,
  tally: EvaluationTally,
): void {
  const scores = agents.map((agent, index) => playTries(setup, agent, trial, tally.agents[index]!));
  pairsOf(agents.length).forEach(([a, b], i) => addValue(tally.leads[i]!, scores[a]! - scores[b]!));
}

/** A mean over worlds, with its standard error and 95 % interval: infinite for a single world. */
export interface Estimate extends Summary, Interval {
  readonly se: number;
}

export interface AgentResult extends Counts {
  readonly agent: string;
  readonly score: Estimate;
  readonly gap?: Estimate & { readonly worlds: number };
  readonly firstFault?: FirstFault | undefined;
}

export interface AgentComparison {
  readonly agent: string;
  readonly against: string;
  /** The agent's score less the other's, paired world by world. */
  readonly difference: Estimate;
  readonly verdict: Verdict;
}

export interface Evaluation {
  readonly worlds: number;
  readonly agents: readonly AgentResult[];
  readonly comparisons: readonly AgentComparison[];
}

function estimate(tally: Tally, divisor: number): Estimate {
  const { mean, sd } = summarize(tally);
  const summary = { mean: mean / divisor, sd: sd / divisor };
  const se = standardError(summary, tally.count);
  if (se === Infinity) return { ...summary, se, low: -Infinity, high: Infinity };
  return { ...summary, se, ...meanInterval(summary, tally.count) };
}

function summarizeEvaluation(setup: EvaluationSetup, tally: EvaluationTally): Evaluation {
  const { agents: names, tries, rules } = setup;
  const agents = tally.agents.map(({ score, gap, ...counts }, index) => ({
    agent: names[index]!,
    ...counts,
    score: estimate(score, tries),
    ...(gap.count > 0 && {
      gap: { ...estimate(gap, GAP_STEPS / RULES[rules].winReward), worlds: gap.count },
    }),
  }));
  const comparisons = pairsOf(names.length).map(([a, b], index) => {
    const difference = estimate(tally.leads[index]!, tries);
    return { agent: names[a]!, against: names[b]!, difference, verdict: verdictOf(difference, 0) };
  });
  return { worlds: tally.agents[0]!.score.count, agents, comparisons };
}

/** Every agent plays the same worlds. World `i` has the seed `deriveSeed(seed, i)`. */
export function evaluationExperiment(
  setup: EvaluationSetup,
): Experiment<EvaluationTally, Evaluation, EvaluationPlayers> {
  return {
    empty: () => emptyEvaluation(setup),
    player:
      ({ agents, worlds }) =>
      (index, tally) => {
        const seed = deriveSeed(setup.seed, index);
        const given = worlds?.[index] ?? { world: randomWorld(setup.rules, seed, setup.size) };
        playTrial(setup, agents, { ...given, seed }, tally);
      },
    add: addEvaluation,
    summarize: (tally) => summarizeEvaluation(setup, tally),
  };
}
