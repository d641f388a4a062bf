// One game of a contest, be it a duel or a melee.
import { Engine } from '../engine/engine.ts';
import { LIMITS } from '../model/limits.ts';
import type { Scenario } from '../model/scenario.ts';
import { teamTotalsOf } from '../model/standings.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { chassisNoteOn } from './capabilities.ts';
import { shorten } from '../support/text.ts';

/** Small and long enough that most duels end with one robot left. */
export const DEFAULT_ARENA: Scenario = { width: 14, height: 10, steps: 400, robots: [] };
/** As many as the default arena holds before it grows. */
const ROOMY_FOR = 6;

export interface DuelOptions {
  readonly seed: number;
  /** Gives the field, the steps and, by its first robots if it has them, the seats. */
  readonly arena?: Scenario;
  readonly lives?: number;
  /** Each side is a team of this many copies of its robot, from 1 to 10. */
  readonly team?: number;
  /** How many cells away any robot may centre a look. Without it, each has its edition's reach. */
  readonly lookReach?: number;
  /** Types that do not enter, but that an entrant's `upgrade` names. */
  readonly types?: StarterTypes;
}

/** A game, as much as it takes to play it again. */
export interface GameRef {
  readonly seed: number;
  /** The entrant in each seat. */
  readonly seats: readonly number[];
}

/** What every contest counts of its games. */
export interface GamesTally {
  /** By entrant. */
  readonly faults: number[];
  /** By entrant, the first game in which it faulted. */
  readonly firstFaults: (GameRef | null)[];
  /** The games that ended with one side left. */
  decided: number;
  /** The games in which every turn was a fault. Older shards lack it. */
  unplayed?: number;
  /** Kept here since only playing has the entrants' code. Older shards lack it. */
  chassisNote?: string | null;
}

/** The default arena, grown for a crowd so that each robot keeps its room and most games end. */
export function defaultArena(seats: number): Scenario {
  const crowd = Math.max(1, seats / ROOMY_FOR);
  const { width, height, steps } = DEFAULT_ARENA;
  return {
    width: Math.round(width * Math.sqrt(crowd)),
    height: Math.round(height * Math.sqrt(crowd)),
    steps: Math.round(steps * crowd),
    robots: [],
  };
}

/**
 * The scenario of one game, with `team` robots of each type. The sides take turns, so a robot's
 * side is its index modulo their number. Each robot is named as its type, and a copy gets a number.
 */
export function duelScenario(sides: readonly string[], given?: Scenario, team = 1): Scenario {
  const types = Array.from({ length: team }, () => sides).flat();
  // An arena's teams name its own robots, which only lend their positions.
  const { teams: lenders, ...arena } = given ?? defaultArena(types.length);
  const taken = new Set(types);
  const robots = types.map((type, seat) => {
    const lender = lenders?.[seat % sides.length]?.robots[Math.floor(seat / sides.length)];
    const place = lenders?.length
      ? arena.robots.find(({ name }) => name === lender)
      : arena.robots[seat];
    const { x = 'random', y = 'random' } = place ?? {};
    let name = shorten(type, LIMITS.nameLength);
    const isCopy = types.indexOf(type) < seat || name !== type;
    for (let copy = 2; isCopy && taken.has(name); copy++) {
      name = `${type.slice(0, LIMITS.nameLength - ` #${copy}`.length)} #${copy}`;
    }
    taken.add(name);
    return { type, name, x, y };
  });
  if (team === 1) return { ...arena, robots };
  const teams = sides.map((_, side) => ({
    name: robots[side]!.name,
    robots: robots.filter((_, seat) => seat % sides.length === side).map(({ name }) => name),
  }));
  return { ...arena, robots, teams };
}

export function emptyGamesTally(entrants: number): GamesTally {
  return {
    faults: new Array<number>(entrants).fill(0),
    firstFaults: new Array<null>(entrants).fill(null),
    decided: 0,
  };
}

export function addGamesTally(total: GamesTally, part: GamesTally): void {
  total.decided += part.decided;
  if (part.unplayed) total.unplayed = (total.unplayed ?? 0) + part.unplayed;
  if (part.chassisNote !== undefined) total.chassisNote = part.chassisNote;
  part.faults.forEach((faults, entrant) => (total.faults[entrant]! += faults));
  part.firstFaults.forEach((game, entrant) => (total.firstFaults[entrant] ??= game));
}

/** A robot or a team, as its game ended. */
export type Side = Pick<Engine['combatants'][number], 'index' | 'lives' | 'kills' | 'eliminated'>;

/** Gives a function that plays a game, counts it, and returns its sides by seat. */
export function gamePlayer(
  entrants: readonly string[],
  types: StarterTypes,
  { arena, lives, lookReach, team = 1 }: DuelOptions,
): (game: GameRef, tally: GamesTally) => readonly Side[] {
  const chassisNote = chassisNoteOn(entrants, types, lookReach);
  return (game, tally) => {
    const names = game.seats.map((entrant) => entrants[entrant]!);
    const engine = new Engine(duelScenario(names, arena, team), { lives, lookReach, types });
    engine.start(game.seed);
    engine.playToEnd();
    tally.chassisNote = chassisNote;
    if (engine.teamsLeft === 1) tally.decided++;
    else if (engine.combatants.every((robot) => robot.alwaysFaults))
      tally.unplayed = (tally.unplayed ?? 0) + 1;
    for (const { team: seat, faults } of engine.combatants) {
      tally.faults[game.seats[seat]!]! += faults;
      if (faults > 0) tally.firstFaults[game.seats[seat]!] ??= game;
    }
    if (team === 1) return engine.combatants;
    const totals = teamTotalsOf(engine.lineup, engine.combatants);
    return totals.map((total, index) => ({ ...total, index, eliminated: 0 }));
  };
}
