// Scores, measured by the same functions as a teacher's marks.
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
  type DuelResult,
  type FullResult,
  type MeasureOptions,
  type RobotCode,
} from '@robotwar/exercises/internal/players';
import {
  NO_EXERCISE,
  withoutLimits,
  type RobotTask,
  type Task,
} from '@robotwar/exercises/internal/task';
import type { RulesName, Size } from '@robotwar/wumpus';
import { REPORT_EVERY_MS } from './batches.ts';
import { loadAgent, loadRobots } from './load-code.ts';
import type { BattleSetup } from './robot-tasks.ts';

/** Of a duel that stays undecided. */
const MOST_ROUNDS = 300;

export interface ScoreSetup {
  readonly code: string;
  readonly seed: number;
  /** An earlier version, to play the same games. */
  readonly earlier?: string;
  /** Without one, there is no budget and no chassis limit. */
  readonly exercise?: Exercise;
  /** Which of a robot's types. Without it, as in marking. */
  readonly type?: string;
  /** A robot's opponent: a built-in type, or some code. */
  readonly against?: { readonly type?: string; readonly code?: string };
  /** What makes it an agent's score. */
  readonly caves?: { readonly rules: RulesName; readonly size?: Size; readonly worlds?: number };
  /** A built-in agent, to play the same caves. */
  readonly beside?: string;
}

type Compared = Partial<Record<'earlier' | 'beside', MeanScore & { readonly lead: Lead }>>;
type Scored = Compared & Pick<FullResult, 'stopped'> & { name: string; mark: number | null };

export interface DuelScore extends Scored, DuelMeasurement<Omit<PlayedDuel, 'header' | 'events'>> {
  readonly opponents: readonly string[];
  readonly chassisNote: string | null;
  /** These two are all that it takes to play a game again. */
  readonly battle: Omit<BattleSetup, 'scenario' | 'seed'> & Pick<RobotTask, 'arena' | 'team'>;
  /** Its name in the battle's code, where it may not have an opponent's. */
  readonly typeName: string;
}

export type ScoreResult = DuelScore | (Scored & CaveMeasurement);
type Progress = { done: number; result?: ScoreResult; refusal?: string };
type Entrant = MeasureOptions & { readonly player: Player };

async function taskOf({ exercise, seed, caves, against, earlier }: ScoreSetup): Promise<Task> {
  const task = await resolveTask(exercise ?? NO_EXERCISE, {
    seed,
    game: caves && 'wumpus',
    ...caves,
  });
  if (exercise) return task;
  if (task.game === 'wumpus') return withoutLimits(task);
  // Two versions differ less than a robot and its opponent, so comparing them takes more games.
  const stop = { rounds: MOST_ROUNDS, decidesFrom: earlier === undefined ? 0 : task.rounds };
  return withoutLimits({ ...task, ...stop, against: [against?.type ?? 'Rival.ts'] });
}

/** The same code, with other names for some of its types. */
function renamed(code: string, names: readonly string[], ending: string): string {
  return code.replace(/[\p{L}\p{N}_$]+/gu, (word) => (names.includes(word) ? word + ending : word));
}

/** The opponent's code, if it has any, with none of the robot's own names. */
async function rivalsOf({ code, against }: ScoreSetup): Promise<string[]> {
  if (against?.code === undefined) return [];
  const [own, rival] = (await loadRobots([code, against.code])).files;
  const clashing = Object.keys(rival!.types).filter((name) => Object.hasOwn(own!.types, name));
  return [renamed(against.code, clashing, 'Rival')];
}

/** Measures one player after another. The others play as many rounds as the first did. */
async function* measureAll(
  entrants: Entrant[],
  task: Task,
): AsyncGenerator<Progress, FullResult[]> {
  const results: FullResult[] = [];
  for (const entrant of entrants) {
    const same = results[0] && { rounds: results[0].scores.length, decidesFrom: undefined };
    const measuring = await startMeasuring(entrant.player, { ...task, ...same }, entrant);
    let step = measuring.next();
    for (let deadline = 0; !step.done; step = measuring.next()) {
      if (performance.now() < deadline) continue;
      yield { done: (results.length + step.value) / entrants.length };
      deadline = performance.now() + REPORT_EVERY_MS;
    }
    results.push(step.value);
  }
  return results;
}

/** As plain data for the page. `codes` are the robot's, and its opponent's. */
function duelScoreOf(
  result: DuelResult & Scored,
  player: Player,
  task: RobotTask,
  codes: string[],
) {
  const opponents = result.opponents.map(({ name }) => name);
  const clashing = [player.name, ...player.others].filter((name) => opponents.includes(name));
  const typeName = renamed(player.name, clashing, 'Yours');
  const types = Object.fromEntries(result.opponents.map(({ name, type }) => [name, type]));
  types[typeName] = (player.code as RobotCode).types[player.name]!;
  const { lookReach } = result;
  const robots = codes.with(0, renamed(codes[0]!, clashing, 'Yours'));
  return {
    ...result,
    worst: result.worst.map((game) => ({ ...game, header: undefined, events: undefined })),
    opponents,
    chassisNote: chassisNoteOn([typeName, ...opponents], types, lookReach),
    battle: { arena: task.arena, team: task.team, lives: task.lives, lookReach, robots },
    typeName,
  };
}

export async function* score(setup: ScoreSetup): AsyncGenerator<Progress> {
  const [task, rivals] = [await taskOf(setup), await rivalsOf(setup)];
  async function enter(code: string): Promise<Entrant> {
    if (task.game === 'wumpus') return { player: choosePlayer(await loadAgent(code), task) };
    const [own, rival] = (await loadRobots([code, ...rivals], undefined, task.team)).files;
    const wanted = Object.keys(own!.types).find((name) => name === setup.type);
    return { player: choosePlayer(own!, task, wanted), load: async () => rival! };
  }

  const own = await enter(setup.code);
  const { name, refusal, variant } = own.player;
  if (refusal !== null) return yield { done: 1, refusal };
  const others = new Map<keyof Compared, Entrant>();
  // An earlier version that cannot play is no reason to withhold this one's score.
  const earlier = setup.earlier ? await enter(setup.earlier).catch(() => undefined) : undefined;
  if (earlier?.player.refusal === null) others.set('earlier', earlier);
  if (setup.beside)
    others.set('beside', { player: choosePlayer(await codeOf('wumpus', setup.beside), task) });

  const [first, ...rest] = yield* measureAll([own, ...others.values()], task);
  const result: FullResult & Scored = {
    ...first!,
    name,
    mark: await measureMark(first!.score, variant, task),
  };
  [...others.keys()].forEach((other, index) => {
    const { score, low, high, scores } = rest[index]!;
    result[other] = { score, low, high, lead: pairedLead(result.scores, scores) };
  });
  if (!('opponents' in result)) return yield { done: 1, result };
  const codes = [setup.code, ...rivals];
  yield { done: 1, result: duelScoreOf(result, own.player, task as RobotTask, codes) };
}
