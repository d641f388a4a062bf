import { InputError, type RobotType, type Scenario } from '@robotwar/core';
import { chassisNoteOn, whyTooStrong } from '@robotwar/core/internal/contests';
import { TypeSpecs } from '@robotwar/core/internal/engine';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import type { Exercise } from '@robotwar/exercises/internal/format';
import {
  measureDuels,
  pairedLead,
  type Duellist,
  type DuelMeasurement,
  type DuelSettings,
  type Lead,
  type PlayedDuel,
} from '@robotwar/exercises/internal/games';
import { mostDerivedFirst } from '@robotwar/exercises/internal/players';
import {
  arenaOf,
  builtInIn,
  chassisOf,
  EDITION_DEFAULTS,
  EXERCISE_ROUNDS,
} from '@robotwar/exercises/internal/task';
import { withProgress } from './batches.ts';
import { loadRobots } from './load-robots.ts';

export interface DuelSetup {
  readonly code: string;
  /** Which of its types. Without it, as in marking. */
  readonly type?: string;
  /** A type, built in or of this code; or an exercise, with its own opponents and limits. */
  readonly against: { readonly type?: string; readonly code?: string } | Exercise;
  readonly seed: number;
  /** An earlier version, to play the same games. */
  readonly earlier?: string;
}

export interface DuelResult extends DuelMeasurement<Omit<PlayedDuel, 'header' | 'events'>> {
  readonly name: string;
  readonly opponents: readonly string[];
  readonly chassisNote: string | null;
  readonly earlier?: { readonly score: number; readonly lead: Lead };
  /** With `robots`, all that it takes to play a game again. */
  readonly rules: {
    readonly arena?: Scenario;
    readonly lives: number;
    readonly lookReach?: number;
  };
  readonly robots: readonly string[];
}

export type DuelProgress = {
  readonly done: number;
  readonly result?: DuelResult;
  readonly refusal?: string;
};

/** The same code, with other names for those of its types that are taken. */
function renamed(
  code: string,
  names: readonly string[],
  taken: readonly string[],
  ending: string,
): string {
  const clashing = names.filter((name) => taken.includes(name));
  return code.replace(/[\p{L}\p{N}_$]+/gu, (word) =>
    clashing.includes(word) ? word + ending : word,
  );
}

const namesIn = async (code: string): Promise<string[]> =>
  Object.keys((await loadRobots([code])).types);

interface Match {
  readonly robot: Duellist;
  readonly opponents: readonly Duellist[];
  readonly settings: DuelSettings & DuelResult['rules'];
  readonly robots: readonly string[];
  readonly refusal: string | undefined;
}

async function prepare(code: string, { type: wanted, against, seed }: DuelSetup): Promise<Match> {
  const exercise = 'lines' in against ? against : undefined;
  const rival = 'lines' in against ? undefined : against;
  const robots = [code];
  if (rival?.code !== undefined)
    robots.push(renamed(rival.code, await namesIn(rival.code), await namesIn(code), 'Rival'));
  const { files, types, locate } = await loadRobots(robots);
  const specs = new TypeSpecs(types);
  const editionOf = (name: string): 'first' | '2025' =>
    specs.named(name).thinks ? '2025' : 'first';
  const objection = (name: string): string | undefined =>
    exercise && whyTooStrong(specs.named(name), chassisOf(exercise, editionOf(name)));
  const choose = (index: number): string => {
    const choices = mostDerivedFirst(files[index]!.types, [robots[index]!]);
    return choices.find((name) => objection(name) === undefined) ?? choices[0]!;
  };
  const name = wanted !== undefined && Object.hasOwn(files[0]!.types, wanted) ? wanted : choose(0);
  const builtIn = (type: string): Duellist => ({
    name: type,
    type: BUILT_IN_TYPES[type] as RobotType,
  });
  const edition = editionOf(name);
  const opponents = exercise
    ? (exercise.against ?? EDITION_DEFAULTS[edition].against).map((word) =>
        builtIn(builtInIn(exercise, 'against', word)),
      )
    : [files[1] ? { name: choose(1), type: types[choose(1)]! } : builtIn(rival!.type!)];
  const taken = files[1] ? [] : opponents.map((opponent) => opponent.name);
  if (taken.some((each) => Object.hasOwn(types, each))) {
    return prepare(renamed(code, Object.keys(types), taken, 'Yours'), { code, against, seed });
  }
  const { rounds = EXERCISE_ROUNDS, lives = DEFAULT_LIVES } = exercise ?? {};
  const limits = exercise && {
    arena: arenaOf(exercise),
    lookReach: chassisOf(exercise, edition).lookReach,
  };
  const refusal = objection(name) && `${name} is not admitted: ${objection(name)}.`;
  return {
    robot: { name, type: types[name]! },
    opponents,
    robots,
    refusal,
    settings: { seed, rounds, lives, locate, ...limits },
  };
}

/** An earlier version that does not load is no reason to withhold this one's score. */
function prepareEarlier(setup: DuelSetup): Promise<Match | undefined> | undefined {
  if (setup.earlier === undefined) return undefined;
  return prepare(setup.earlier, setup).then(
    (match) => (match.refusal === undefined ? match : undefined),
    (error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error as Error)),
  );
}

export async function* duel(setup: DuelSetup): AsyncGenerator<DuelProgress, void> {
  const { robot, opponents, settings, robots, refusal } = await prepare(setup.code, setup);
  if (refusal !== undefined) return yield { done: 1, refusal };
  const before = await prepareEarlier(setup);
  const parts = before ? 2 : 1;
  const measured = yield* withProgress(measureDuels(robot, opponents, settings), 0, parts);
  const old =
    before &&
    (yield* withProgress(measureDuels(before.robot, before.opponents, before.settings), 1, parts));
  const sides = [robot, ...opponents];
  const { arena, lives, lookReach } = settings;
  const result = {
    ...measured,
    worst: measured.worst.map((game) => ({ ...game, header: undefined, events: undefined })),
    name: robot.name,
    opponents: opponents.map(({ name }) => name),
    chassisNote: chassisNoteOn(
      sides.map(({ name }) => name),
      Object.fromEntries(sides.map(({ name, type }) => [name, type])),
      lookReach,
    ),
    earlier: old && { score: old.score, lead: pairedLead(measured.scores, old.scores) },
    ...{ rules: { arena, lives, lookReach }, robots },
  };
  yield { done: 1, result };
}
