import { addTally, emptyTally, type Tally } from '@robotwar/core/internal/support';
import type { World } from '../game/world.ts';
import { MOST_HANGS } from './faults.ts';

/** A world of an evaluation. */
export interface Trial {
  readonly world: World;
  readonly seed: number;
  readonly file?: string;
  /** Its number from 1, if the file holds several. */
  readonly cave?: number;
}

const COUNTS = ['wins', 'deaths', 'timeouts', 'faults', 'hangs'] as const;

/** It counts games. A timeout used up the rules' actions; a hang is a fault by giving no answer. */
export interface AgentTally extends Record<(typeof COUNTS)[number], number> {
  /** One value a world: the sum over its tries. */
  readonly score: Tally;
  /** One value a reviewed world, in `GAP_STEPS` of a win. */
  readonly gap: Tally;
  firstFault?: { readonly trial: Trial; readonly message: string };
}

export const GAP_STEPS = 100_000;

/** Worlds in a row. Whole numbers only, so that it adds up the same however they are shared out. */
export interface Stretch {
  worlds: number;
  readonly agents: AgentTally[];
  /** For each pair of agents, the first one's lead in each world that both played. */
  readonly leads: Tally[];
}

/**
 * A part of an evaluation cannot know how often an agent hung in the parts before it. So a stretch
 * ends at each world with a hang, and only the whole decides where an agent stopped.
 */
export interface EvaluationTally {
  readonly stretches: Stretch[];
  /** Faults in the tallies of version 0.1, which charged nothing for them. */
  unchargedFaults: number;
}

/** As the shards of version 0.1 hold it. */
interface FirstTally extends Pick<Stretch, 'leads'> {
  readonly agents: Omit<AgentTally, 'hangs'>[];
}

export function pairsOf(count: number): [number, number][] {
  const indexes = Array.from({ length: count }, (_, index) => index);
  return indexes.flatMap((a) => indexes.slice(a + 1).map((b): [number, number] => [a, b]));
}

function emptyStretch(agents: number): Stretch {
  const counts = { wins: 0, deaths: 0, timeouts: 0, faults: 0, hangs: 0 };
  const emptyAgent = (): AgentTally => ({ ...counts, score: emptyTally(), gap: emptyTally() });
  return {
    worlds: 0,
    agents: Array.from({ length: agents }, emptyAgent),
    leads: pairsOf(agents).map(emptyTally),
  };
}

/** The stretch that the next world belongs to. */
export function openStretch({ stretches }: EvaluationTally, agents: number): Stretch {
  const last = stretches.at(-1);
  if (!last || last.agents.some(({ hangs }) => hangs > 0)) stretches.push(emptyStretch(agents));
  return stretches.at(-1)!;
}

/** Leaves out the agents that `total` has seen stop. */
function addStretch(total: Stretch, part: Stretch): void {
  const plays = total.agents.map(({ hangs }) => hangs < MOST_HANGS);
  total.worlds += part.worlds;
  part.agents.forEach((from, index) => {
    if (!plays[index]) return;
    const into = total.agents[index]!;
    for (const count of COUNTS) into[count] += from[count];
    addTally(into.score, from.score);
    addTally(into.gap, from.gap);
    into.firstFault ??= from.firstFault;
  });
  pairsOf(plays.length).forEach(([a, b], index) => {
    if (plays[a] && plays[b]) addTally(total.leads[index]!, part.leads[index]!);
  });
}

function upgraded({ agents, leads }: FirstTally): EvaluationTally {
  const worlds = agents[0]!.score.count;
  return {
    stretches: [{ worlds, agents: agents.map((agent) => ({ ...agent, hangs: 0 })), leads }],
    unchargedFaults: agents.reduce((sum, { faults }) => sum + faults, 0),
  };
}

export function addEvaluation(total: EvaluationTally, part: EvaluationTally | FirstTally): void {
  const { stretches, unchargedFaults } = 'stretches' in part ? part : upgraded(part);
  for (const stretch of stretches) addStretch(openStretch(total, stretch.agents.length), stretch);
  total.unchargedFaults += unchargedFaults;
}

/** The whole as one stretch, with each agent's worlds up to the one where it stopped. */
export function joinStretches({ stretches }: EvaluationTally, agents: number): Stretch {
  const whole = emptyStretch(agents);
  for (const stretch of stretches) addStretch(whole, stretch);
  return whole;
}
