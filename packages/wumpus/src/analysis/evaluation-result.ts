import type { Summary } from '@robotwar/core';
import {
  meanInterval,
  standardError,
  summarize,
  verdictOf,
  type Interval,
  type Tally,
  type Verdict,
} from '@robotwar/core/internal/support';
import { RULES, type RulesName } from '../game/rules.ts';
import {
  GAP_STEPS,
  joinStretches,
  pairsOf,
  type AgentTally,
  type EvaluationTally,
} from './evaluation-tally.ts';

/** A mean over worlds, with its standard error and 95 % interval: infinite for a single world. */
export interface Estimate extends Summary, Interval {
  readonly se: number;
}

export interface AgentResult extends Omit<AgentTally, 'score' | 'gap'> {
  readonly agent: string;
  /** The last worlds, if it was stopped for hanging. No other figure counts them. */
  readonly unplayed: number;
  readonly score: Estimate;
  readonly gap?: Estimate & { readonly worlds: number };
}

export interface AgentComparison {
  readonly agent: string;
  readonly against: string;
  /** How many it covers, from the first: those that both played. */
  readonly worlds: number;
  /** The agent's score less the other's, paired world by world. */
  readonly difference: Estimate;
  /** `incomplete` if the one that would be called better was stopped. */
  readonly verdict: Verdict | 'incomplete';
}

export interface Evaluation {
  readonly worlds: number;
  readonly agents: readonly AgentResult[];
  readonly comparisons: readonly AgentComparison[];
  readonly unchargedFaults: number;
}

function estimate(tally: Tally, divisor: number): Estimate {
  const { mean, sd } = summarize(tally);
  const summary = { mean: mean / divisor, sd: sd / divisor };
  const se = standardError(summary, tally.count);
  return { ...summary, se, ...meanInterval(summary, tally.count) };
}

export function summarizeEvaluation(
  { agents: names, tries, rules }: { agents: readonly string[]; tries: number; rules: RulesName },
  tally: EvaluationTally,
): Evaluation {
  const { worlds, leads, ...whole } = joinStretches(tally, names.length);
  const agents = whole.agents.map(({ score, gap, ...counts }, index) => ({
    agent: names[index]!,
    ...counts,
    unplayed: worlds - score.count,
    score: estimate(score, tries),
    ...(gap.count > 0 && {
      gap: { ...estimate(gap, GAP_STEPS / RULES[rules].winReward), worlds: gap.count },
    }),
  }));
  const comparisons = pairsOf(names.length).map(([a, b], index): AgentComparison => {
    const difference = estimate(leads[index]!, tries);
    const verdict = verdictOf(difference, 0);
    const leader = { better: agents[a], worse: agents[b], 'too-close': undefined }[verdict];
    return {
      agent: names[a]!,
      against: names[b]!,
      worlds: leads[index]!.count,
      difference,
      verdict: leader?.unplayed ? 'incomplete' : verdict,
    };
  });
  return { worlds, agents, comparisons, unchargedFaults: tally.unchargedFaults };
}
