// Scores, measured by the same functions as a teacher's marks.
import { InputError, type Scenario } from '@robotwar/core';
import { chassisNoteOn } from '@robotwar/core/internal/contests';
import { choosePlayer, resolveTask, type Exercise, type Player } from '@robotwar/exercises';
import {
  pairedLead,
  type CaveMeasurement,
  type DuelMeasurement,
  type Lead,
  type MeanScore,
  type PlayedDuel,
} from '@robotwar/exercises/internal/games';
import {
  codeOf,
  measureMark,
  startMeasuring,
  type CaveResult,
  type DuelResult,
  type FullResult,
  type LoadCode,
} from '@robotwar/exercises/internal/players';
import {
  NO_EXERCISE,
  withoutLimits,
  type RobotTask,
  type Task,
} from '@robotwar/exercises/internal/task';
import type { RulesName, Size } from '@robotwar/wumpus';
import { withProgress } from './batches.ts';
import { loadAgent } from './load-agent.ts';
import { loadRobots } from './load-robots.ts';

/** Of a duel that stays undecided. */
const MOST_ROUNDS = 300;

interface Setup {
  readonly code: string;
  readonly seed: number;
  /** An earlier version, to play the same games. */
  readonly earlier?: string;
  /** Without one, there is no budget and no chassis limit. */
  readonly exercise?: Exercise;
}

export interface DuelSetup extends Setup {
  /** Which of its types. Without it, as in marking. */
  readonly type?: string;
  /** A built-in type, or some code. */
  readonly against?: { readonly type?: string; readonly code?: string };
}

export interface AgentScoreSetup extends Setup {
  readonly rules: RulesName;
  readonly size?: Size;
  readonly worlds?: number;
  /** A built-in agent, to play the same caves. */
  readonly beside?: string;
}

type Compared = MeanScore & { readonly lead: Lead };

interface Scored {
  readonly name: string;
  readonly stopped: string | null;
  readonly mark: number | null;
  readonly earlier?: Compared;
  readonly beside?: Compared;
}

export interface AgentScore extends Scored, CaveMeasurement {}

export interface DuelScore extends Scored, DuelMeasurement<Omit<PlayedDuel, 'header' | 'events'>> {
  readonly opponents: readonly string[];
  readonly chassisNote: string | null;
  /** These three are all that it takes to play a game again. */
  readonly rules: {
    readonly arena?: Scenario;
    readonly lives: number;
    readonly team?: number;
    readonly lookReach?: number;
  };
  readonly robots: readonly string[];
  /** Its name in `robots`, where it may not have an opponent's. */
  readonly typeName: string;
}

interface Progress<Result> {
  readonly done: number;
  readonly result?: Result;
  readonly refusal?: string;
}

interface Entrant {
  readonly player: Player;
  readonly load?: LoadCode;
}

/** An earlier version that cannot play is no reason to withhold this one's score. */
async function earlierOf(
  { earlier }: Setup,
  enter: (code: string) => Promise<Entrant>,
): Promise<Entrant | undefined> {
  try {
    const entrant = earlier === undefined ? undefined : await enter(earlier);
    return entrant?.player.refusal === null ? entrant : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Measures a player, and then the others that it is compared with. */
async function* scoreOf<Result extends FullResult>(
  task: Task,
  own: Entrant,
  others: Partial<Record<'earlier' | 'beside', Entrant>>,
): AsyncGenerator<Progress<never>, Result & Scored> {
  const playing = Object.entries(others).filter(([, other]) => other);
  const results: FullResult[] = [];
  for (const entrant of [own, ...playing.map(([, other]) => other)]) {
    // The others play as many rounds as the first did.
    const same = results[0] && { rounds: results[0].scores.length, decidesFrom: undefined };
    const measuring = await startMeasuring(entrant.player, { ...task, ...same }, entrant);
    results.push(yield* withProgress(measuring, results.length, playing.length + 1));
  }
  const [result, ...rest] = results as [Result, ...FullResult[]];
  const compared = rest.map(({ score, low, high, scores }, index): [string, Compared] => [
    playing[index]![0],
    { score, low, high, lead: pairedLead(result.scores, scores) },
  ]);
  const mark = await measureMark(result.score, own.player.variant, task);
  const leads: Pick<Scored, 'earlier' | 'beside'> = Object.fromEntries(compared);
  return Object.assign(result, leads, { name: own.player.name, mark });
}

/** The same code, with other names for some of its types. */
function renamed(code: string, names: readonly string[], ending: string): string {
  return code.replace(/[\p{L}\p{N}_$]+/gu, (word) => (names.includes(word) ? word + ending : word));
}

const namesIn = async (code: string): Promise<string[]> =>
  Object.keys((await loadRobots([code])).types);

export async function* duel(setup: DuelSetup): AsyncGenerator<Progress<DuelScore>, void> {
  const { code, seed, exercise, against = {} } = setup;
  const rivals: string[] = [];
  if (against.code !== undefined) {
    const taken = await namesIn(code);
    const clashing = (await namesIn(against.code)).filter((name) => taken.includes(name));
    rivals.push(renamed(against.code, clashing, 'Rival'));
  }
  const resolved = (await resolveTask(exercise ?? NO_EXERCISE, { seed })) as RobotTask;
  const free = {
    against: [against.type ?? 'Rival.ts'],
    rounds: MOST_ROUNDS,
    // Two versions differ less than a robot and its opponent, so comparing them takes more games.
    decidesFrom: setup.earlier === undefined ? 0 : resolved.rounds,
  };
  const task = exercise ? resolved : withoutLimits({ ...resolved, ...free });
  async function enter(text: string): Promise<Entrant> {
    const [own, rival] = (await loadRobots([text, ...rivals], undefined, resolved.team)).files;
    const wanted = Object.keys(own!.types).find((name) => name === setup.type);
    return { player: choosePlayer(own!, task, wanted), load: async () => rival! };
  }

  const own = await enter(code);
  const { name, others, refusal, code: loaded } = own.player;
  if (refusal !== null) return yield { done: 1, refusal };
  const earlier = await earlierOf(setup, enter);
  const { opponents, lookReach, ...score } = yield* scoreOf<DuelResult>(task, own, { earlier });
  const names = opponents.map((opponent) => opponent.name);
  const clashing = [name, ...others].filter((each) => names.includes(each));
  const typeName = renamed(name, clashing, 'Yours');
  const types = Object.fromEntries(opponents.map((each) => [each.name, each.type]));
  if ('types' in loaded) types[typeName] = loaded.types[name]!;
  const result = {
    ...score,
    worst: score.worst.map((game) => ({ ...game, header: undefined, events: undefined })),
    opponents: names,
    chassisNote: chassisNoteOn([typeName, ...names], types, lookReach),
    rules: { arena: resolved.arena, lives: resolved.lives, team: resolved.team, lookReach },
    robots: [renamed(code, clashing, 'Yours'), ...rivals],
    typeName,
  };
  yield { done: 1, result };
}

export async function* scoreAgent(
  setup: AgentScoreSetup,
): AsyncGenerator<Progress<AgentScore>, void> {
  const { code, seed, exercise, rules, size, worlds } = setup;
  const options = { game: 'wumpus', seed, rules, size, worlds } as const;
  const resolved = await resolveTask(exercise ?? NO_EXERCISE, options);
  const task = exercise ? resolved : withoutLimits(resolved);
  const enter = async (text: string): Promise<Entrant> => ({
    player: choosePlayer(await loadAgent(text), task),
  });

  const own = await enter(code);
  if (own.player.refusal !== null) return yield { done: 1, refusal: own.player.refusal };
  const earlier = await earlierOf(setup, enter);
  const beside = setup.beside
    ? { player: choosePlayer(await codeOf('wumpus', setup.beside), task) }
    : undefined;
  yield { done: 1, result: yield* scoreOf<CaveResult>(task, own, { beside, earlier }) };
}
