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
import { GameLog } from './game-log.ts';
import { scoreOf, type Measurement, type Measuring, type Playing } from './measurement.ts';

export interface CaveSettings extends Playing {
  readonly rules: RulesName;
  /** How many random ones, or the worlds themselves. */
  readonly worlds: number | readonly World[];
  readonly size?: Size;
  /** How often one agent object plays each world. A world's score is the mean of its tries. */
  readonly tries?: number;
}

/** As much of a game as it takes to play it again. */
export interface CaveRef {
  readonly world: World;
  readonly seed: number;
  /** How often the agent had been in this world before. */
  readonly earlierTries: number;
}

export interface PlayedCave extends CaveRef {
  readonly outcome: Outcome;
  /** With the cost of a fault. */
  readonly score: number;
  readonly actions: readonly Action[];
  readonly fault: string | null;
}

export type CaveMeasurement = Measurement<CaveRef, PlayedCave>;

type Try = Pick<AgentRun, 'game' | 'fault'>;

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
  const { rules, worlds, size, tries = 1, isSpent = () => false } = settings;
  const count = typeof worlds === 'number' ? worlds : worlds.length;
  const lostScore = 0 - RULES[rules].deathCost;
  const log = new GameLog<CaveRef, PlayedCave>(byBadness, settings.clockCuts);
  const outcomes = { won: 0, left: 0, died: 0, timeout: 0, faulted: 0 };
  const scores: number[] = [];
  let [played, hangs] = [0, 0];

  /** The tries that it finishes in one world. */
  function playOut(world: World, seed: number): Try[] {
    const run = new AgentRun({ world, seed, rules, agent, marks: false });
    const finished: Try[] = [];
    let hangsLeft = MOST_HANGS - hangs;
    while (finished.length < tries && hangsLeft > 0 && !isSpent()) {
      if (finished.length > 0) run.retry();
      while (!run.isOver && !isSpent()) run.step();
      if (!run.isOver) break;
      finished.push({ game: run.game, fault: run.fault });
      if (run.fault && isHang(run.fault)) hangsLeft--;
    }
    return finished;
  }

  /** Returns its score. */
  function record({ game, fault }: Try, ref: CaveRef): number {
    const score = game.score - (fault ? faultCost(game) : 0);
    played++;
    outcomes[fault || game.outcome === 'unfinished' ? 'faulted' : game.outcome]++;
    if (fault) log.addFault(fault.message, ref, game.moves.length);
    if (fault && isHang(fault)) hangs++;
    const actions = game.moves.map(({ action }) => action);
    const facts = { outcome: game.outcome, score, actions, fault: fault?.message ?? null };
    log.keepIfWorst({ ...ref, ...facts });
    return score;
  }

  while (scores.length < count && hangs < MOST_HANGS && !isSpent()) {
    const seed = deriveSeed(settings.seed, scores.length);
    const world =
      typeof worlds === 'number' ? randomWorld(rules, seed, size) : worlds[scores.length]!;
    const finished = log.play(() => playOut(world, seed));
    let sum = (tries - finished.length) * lostScore;
    finished.forEach((each, earlierTries) => (sum += record(each, { world, seed, earlierTries })));
    scores.push(sum / tries);
    yield scores.length / count;
  }
  while (scores.length < count) scores.push(lostScore);
  return {
    ...scoreOf(scores, !hasPoints(RULES[rules])),
    ...{ scores, games: count * tries, played, outcomes, worst: log.worst },
    ...{ faults: outcomes.faulted, faultGroups: log.faultGroups, cutByClock: log.cutByClock },
  };
}
