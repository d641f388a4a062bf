// What `playTournament` and `playMelee` do before the first game.
import { TypeSpecs } from '../engine/type-spec.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import type { RobotType, StarterTypes } from '../robot/robot.ts';
import type { UpgradeType } from '../robot/upgrades.ts';
import { starterOf } from '../robots/built-in-types.ts';
import { chassisLimit, whyTooStrong, type ChassisLimit, type LeftOut } from './chassis-limit.ts';
import type { DuelOptions } from './games.ts';
import { parseChassisLimit } from './parse-chassis-limit.ts';

export const DEFAULT_ROUNDS = 100;

export interface ContestOptions extends DuelOptions {
  /** 100 unless given. */
  readonly rounds?: number;
  /** Leaves out any entrant that is stronger than this type, or than the text of a file of limits. */
  readonly chassis?: RobotType | UpgradeType | string;
}

export const CONTEST_OPTIONS: readonly (keyof ContestOptions)[] = [
  'seed',
  'arena',
  'lives',
  'team',
  'lookReach',
  'types',
  'rounds',
  'chassis',
];

interface Admission {
  /** Of those who are admitted. */
  readonly names: readonly string[];
  readonly leftOut: readonly LeftOut[];
  readonly types: StarterTypes;
  readonly rounds: number;
  readonly lookReach: number | undefined;
}

function limitOf({ chassis }: ContestOptions, specs: TypeSpecs): ChassisLimit | undefined {
  if (chassis === undefined) return undefined;
  if (typeof chassis === 'string') return parseChassisLimit(chassis, 'the chassis option');
  const spec = specs.of(starterOf(chassis));
  return chassisLimit(spec.name, spec);
}

/** Checks the options and sorts out who plays. Throws unless `fewest` entrants or more do. */
export function enter(entrants: StarterTypes, options: ContestOptions, fewest: number): Admission {
  const { rounds = DEFAULT_ROUNDS, team = 1 } = options;
  if (!Number.isInteger(rounds) || rounds < 1) {
    throw new RangeError(`rounds is a whole number from 1 up, not ${rounds}`);
  }
  if (!isWholeBetween(team, 1, LIMITS.team)) {
    throw new RangeError(`team is a whole number from 1 to ${LIMITS.team}, not ${String(team)}`);
  }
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
  if (names.length < fewest) {
    const rule = fewest === 1 ? 'a melee takes one entrant' : 'a tournament takes two entrants';
    const refusals = leftOut.map(({ entrant, reason }) => `\n${entrant} is left out: ${reason}`);
    throw new RangeError(`${rule} or more${refusals.join('')}`);
  }
  const reaches = [options.lookReach, limit?.lookReach].filter((reach) => reach !== undefined);
  const lookReach = reaches.length === 0 ? undefined : Math.min(...reaches);
  return { names, leftOut, types, rounds, lookReach };
}
