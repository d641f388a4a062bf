import { deriveSeed } from '@robotwar/core';
import { addValue, type Experiment } from '@robotwar/core/internal/support';
import { AgentRun } from '../agents/agent-run.ts';
import type { AgentFactory } from '../agents/agent.ts';
import { summarizeEvaluation, type Evaluation } from './evaluation-result.ts';
import { addEvaluation, GAP_STEPS, openStretch, pairsOf } from './evaluation-tally.ts';
import type { AgentTally, EvaluationTally, Trial } from './evaluation-tally.ts';
import { faultCost, HangLog, hangLogBytes, isHang, MOST_HANGS } from './faults.ts';
import { shortfallOf } from './review.ts';
import { RULES, type RulesName } from '../game/rules.ts';
import type { Size } from '../game/geometry.ts';
import { randomWorld } from '../game/world.ts';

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
  /** `hangLogBytes` of zeros, if threads are to share a `HangLog`. */
  readonly hangMemory?: ArrayBufferLike;
}

/** `tally` has no hang yet, since one ends its stretch. Returns the sum of the tries' scores. */
function playTries(
  { rules, tries, review }: EvaluationSetup,
  agent: AgentFactory,
  trial: Trial,
  tally: AgentTally,
): number {
  const run = new AgentRun({ world: trial.world, seed: trial.seed, rules, agent, marks: false });
  let score = 0;
  let played = 0;
  for (; played < tries && tally.hangs < MOST_HANGS; played++) {
    const { game, fault } = (played === 0 ? run : run.retry()).finish();
    score += game.score - (fault ? faultCost(game) : 0);
    if (game.outcome === 'won' && !fault) tally.wins++;
    if (game.outcome === 'died') tally.deaths++;
    if (game.outcome === 'timeout') tally.timeouts++;
    if (!fault) continue;
    tally.faults++;
    if (isHang(fault)) tally.hangs++;
    tally.firstFault ??= { trial, message: fault.message };
  }
  // The tries that it was stopped before count as faults, so that every world weighs the same.
  tally.faults += tries - played;
  score -= (tries - played) * RULES[rules].deathCost;
  addValue(tally.score, score);
  const shortfall = review ? shortfallOf(run.game) : undefined;
  if (shortfall !== undefined) {
    const gap = shortfall + (run.fault ? faultCost(run.game) : 0);
    addValue(tally.gap, Math.round((GAP_STEPS * gap) / RULES[rules].winReward));
  }
  return score;
}

function playerOf(
  setup: EvaluationSetup,
  { agents, worlds, hangMemory = new ArrayBuffer(hangLogBytes(agents.length)) }: EvaluationPlayers,
): (index: number, tally: EvaluationTally) => void {
  const hangLogs = agents.map((_, agent) => new HangLog(hangMemory, agent));
  const pairs = pairsOf(agents.length);
  return (index, tally) => {
    const seed = deriveSeed(setup.seed, index);
    const given = worlds?.[index] ?? { world: randomWorld(setup.rules, seed, setup.size) };
    const stretch = openStretch(tally, agents.length);
    const scores = stretch.agents.map((agentTally, agent) => {
      if (hangLogs[agent]!.isStoppedBefore(index)) return undefined;
      const score = playTries(setup, agents[agent]!, { ...given, seed }, agentTally);
      for (let hang = 0; hang < agentTally.hangs; hang++) hangLogs[agent]!.record(index);
      return score;
    });
    stretch.worlds++;
    pairs.forEach(([a, b], pair) => {
      const [ours, theirs] = [scores[a], scores[b]];
      if (ours !== undefined && theirs !== undefined) addValue(stretch.leads[pair]!, ours - theirs);
    });
  };
}

/** Every agent plays the same worlds. World `i` has the seed `deriveSeed(seed, i)`. */
export function evaluationExperiment(
  setup: EvaluationSetup,
): Experiment<EvaluationTally, Evaluation, EvaluationPlayers> {
  return {
    empty: () => ({ stretches: [], unchargedFaults: 0 }),
    player: (players) => playerOf(setup, players),
    add: addEvaluation,
    summarize: (tally) => summarizeEvaluation(setup, tally),
  };
}
