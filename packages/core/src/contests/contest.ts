// What a tournament and a melee share: options, admission and the form of a result.
import { TypeSpecs } from '../engine/type-spec.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import type { RobotType, StarterTypes } from '../robot/robot.ts';
import type { UpgradeType } from '../robot/upgrades.ts';
import { starterOf } from '../robots/built-in-types.ts';
import { runExperiment, type Experiment } from '../support/experiment.ts';
import { verdictOf, type Verdict } from '../support/statistics.ts';
import { chassisLimit, whyTooStrong, type ChassisLimit, type LeftOut } from './chassis-limit.ts';
import type { DuelOptions, GamesTally } from './games.ts';
import { parseChassisLimit } from './parse-chassis-limit.ts';

export const DEFAULT_ROUNDS = 100;

export interface ContestOptions extends DuelOptions {
  /** 100 unless given. */
  readonly rounds?: number;
  /** Leaves out any entrant that is stronger than this type, or than the text of a file of limits. */
  readonly chassis?: RobotType | UpgradeType | string;
}

const DUEL_OPTIONS = ['seed', 'arena', 'lives', 'team', 'lookReach', 'types'] as const;
export const CONTEST_OPTIONS = [...DUEL_OPTIONS, 'rounds', 'chassis'] as const;

/** How the first of two entrants compares with the second: its score, with a 95 % interval. */
export interface Comparison {
  readonly name: string;
  readonly against: string;
  readonly verdict: Verdict;
  readonly score: number;
  readonly low: number;
  readonly high: number;
  /** One sentence on who has more of what, if their chassis are unequal. */
  readonly chassisNote: string | null;
  /** Present if both made a fault in every turn of every game, so that the score means nothing. */
  readonly neitherPlayed?: true;
}

export interface ContestResult<Standing> {
  readonly seed: number;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** Null unless there are exactly two entrants. */
  readonly comparison: Comparison | null;
  /** Those that the `chassis` option did not admit. */
  readonly leftOut: readonly LeftOut[];
}

export type Contest<Tally, Row> = Experiment<
  Tally,
  Omit<ContestResult<Row>, 'leftOut'>,
  StarterTypes
>;

export function comparisonOf(
  names: readonly string[],
  { score, low, high, games }: Pick<Comparison, 'score' | 'low' | 'high'> & { games: number },
  { chassisNote = null, unplayed }: GamesTally,
): Comparison | null {
  if (names.length !== 2) return null;
  const verdict = verdictOf({ low, high }, 0.5);
  const idle = unplayed === games && score === 0.5 && { neitherPlayed: true as const };
  return { name: names[0]!, against: names[1]!, verdict, score, low, high, chassisNote, ...idle };
}

export function checkCount(option: string, value: number, least = 1, most = Infinity): void {
  if (isWholeBetween(value, least, most)) return;
  const end = most === Infinity ? 'up' : `to ${most}`;
  throw new RangeError(`${option} is a whole number from ${least} ${end}, not ${String(value)}`);
}

function limitOf({ chassis }: ContestOptions, specs: TypeSpecs): ChassisLimit | undefined {
  if (chassis === undefined) return undefined;
  if (typeof chassis === 'string') return parseChassisLimit(chassis, 'the chassis option');
  const spec = specs.of(starterOf(chassis));
  return chassisLimit(spec.name, spec);
}

/** Plays among those who are admitted. Without `pairings` it is a melee, and a game is a round. */
export function playContest<Options extends ContestOptions, Tally, Row>(
  entrants: StarterTypes,
  options: Options,
  contestOf: (names: readonly string[], options: Options) => Contest<Tally, Row>,
  pairings?: (entrants: number) => number,
): ContestResult<Row> {
  const { rounds = DEFAULT_ROUNDS, team = 1 } = options;
  checkCount('rounds', rounds);
  checkCount('team', team, 1, LIMITS.team);
  const types = { ...options.types, ...entrants };
  const specs = new TypeSpecs(types);
  const limit = limitOf(options, specs);
  const names: string[] = [];
  const leftOut: LeftOut[] = [];
  for (const entrant of Object.keys(entrants)) {
    const reason = limit && whyTooStrong(specs.named(entrant), limit);
    if (reason === undefined) names.push(entrant);
    else leftOut.push({ entrant, reason });
  }
  if (names.length < (pairings ? 2 : 1)) {
    const rule = pairings ? 'a tournament takes two entrants' : 'a melee takes one entrant';
    const refusals = leftOut.map(({ entrant, reason }) => `\n${entrant} is left out: ${reason}`);
    throw new RangeError(`${rule} or more${refusals.join('')}`);
  }
  const reach = Math.min(options.lookReach ?? Infinity, limit?.lookReach ?? Infinity);
  const contest = contestOf(names, reach === Infinity ? options : { ...options, lookReach: reach });
  return { ...runExperiment(contest, types, rounds * (pairings?.(names.length) ?? 1)), leftOut };
}
