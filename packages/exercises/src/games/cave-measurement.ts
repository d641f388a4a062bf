import { deriveSeed } from '@robotwar/core';
import {
  AgentRun,
  randomWorld,
  RULES,
  type Action,
  type AgentFactory,
  type Outcome,
  type RulesName,
  type Size,
  type World,
} from '@robotwar/wumpus';
import { faultCost, isHang, MOST_HANGS } from '@robotwar/wumpus/internal/analysis';
import { hasPoints } from '@robotwar/wumpus/internal/game';
import { FaultGroups } from './fault-groups.ts';
import { keepWorst, scoreOf, type Measurement, type Measuring } from './measurement.ts';

export interface CaveSettings {
  readonly seed: number;
  readonly rules: RulesName;
  /** How many random ones, or the worlds themselves. */
  readonly worlds: number | readonly World[];
  readonly size?: Size;
  /** Asked after every move. Once it says so, no more is played. */
  readonly isSpent?: () => boolean;
}

/** As much of a game as it takes to play it again. */
export interface CaveRef {
  readonly world: World;
  readonly seed: number;
}

export interface PlayedCave extends CaveRef {
  readonly outcome: Outcome;
  /** With the cost of a fault. */
  readonly score: number;
  readonly actions: readonly Action[];
  readonly fault: string | null;
}

export type CaveMeasurement = Measurement<CaveRef, PlayedCave>;

/** Of equal scores, a fault or a short game shows its cause best. */
function byBadness(a: PlayedCave, b: PlayedCave): number {
  const isClean = ({ fault }: PlayedCave): number => Number(fault === null);
  return a.score - b.score || isClean(a) - isClean(b) || a.actions.length - b.actions.length;
}

/**
 * Plays the worlds of an evaluation with the same seed, and scores them as that does. An agent stops
 * when its budget is spent or it has hung too often, and each world that is left costs a death.
 */
export function* measureCaves(
  agent: AgentFactory,
  settings: CaveSettings,
): Measuring<CaveMeasurement> {
  const { rules, worlds, size, isSpent = () => false } = settings;
  const games = typeof worlds === 'number' ? worlds : worlds.length;
  const groups = new FaultGroups<CaveRef>();
  const outcomes = { won: 0, left: 0, died: 0, timeout: 0, faulted: 0 };
  const worst: PlayedCave[] = [];
  const scores: number[] = [];
  for (let hangs = 0; scores.length < games && hangs < MOST_HANGS && !isSpent();) {
    const seed = deriveSeed(settings.seed, scores.length);
    const world =
      typeof worlds === 'number' ? randomWorld(rules, seed, size) : worlds[scores.length]!;
    const run = new AgentRun({ world, seed, rules, agent, marks: false });
    while (!run.isOver && !isSpent()) run.step();
    if (!run.isOver) break;
    const { game, fault } = run;
    const score = game.score - (fault ? faultCost(game) : 0);
    scores.push(score);
    outcomes[fault || game.outcome === 'unfinished' ? 'faulted' : game.outcome]++;
    if (fault) groups.add(fault.message, { world, seed }, game.moves.length);
    if (fault && isHang(fault)) hangs++;
    const actions = game.moves.map(({ action }) => action);
    const facts = { outcome: game.outcome, score, actions, fault: fault?.message ?? null };
    keepWorst(worst, { world, seed, ...facts }, byBadness);
    yield scores.length / games;
  }
  const played = scores.length;
  while (scores.length < games) scores.push(0 - RULES[rules].deathCost);
  return {
    ...scoreOf(scores, !hasPoints(RULES[rules])),
    ...{ scores, games, played, outcomes, worst },
    ...{ faults: outcomes.faulted, faultGroups: groups.all },
  };
}
