import { Engine, type BattleOptions } from './engine.ts';
import { deriveSeed } from './random.ts';
import type { Scenario } from './scenario.ts';
import { compareMerits } from './standings.ts';
import {
  addTally,
  addValue,
  emptyTally,
  summarize,
  type Summary,
  type Tally,
} from './statistics.ts';

const MEASURES = ['kills', 'lives', 'upgrades', 'wins', 'first'] as const;
type Measure = (typeof MEASURES)[number];

export interface RobotOdds {
  readonly name: string;
  readonly kills: Summary;
  readonly lives: Summary;
  readonly upgrades: Summary;
  /** The mean is the chance of being the sole survivor. */
  readonly wins: Summary;
  /** The mean is the chance of rank 1, alone or shared. */
  readonly first: Summary;
}

export interface Odds {
  readonly seed: number;
  readonly battles: number;
  /** Turns and faults are totals, over all robots and battles. */
  readonly turns: number;
  readonly faults: number;
  readonly steps: Summary;
  readonly robots: readonly RobotOdds[];
}

/** The sums of some battles of a batch. Parts merge to the same odds in any order. */
export interface OddsTally {
  turns: number;
  faults: number;
  readonly steps: Tally;
  readonly robots: readonly Record<Measure, Tally>[];
}

export function emptyOddsTally({ robots }: Scenario): OddsTally {
  return {
    turns: 0,
    faults: 0,
    steps: emptyTally(),
    robots: robots.map(() => ({
      kills: emptyTally(),
      lives: emptyTally(),
      upgrades: emptyTally(),
      wins: emptyTally(),
      first: emptyTally(),
    })),
  };
}

export function addOddsTally(total: OddsTally, part: OddsTally): void {
  total.turns += part.turns;
  total.faults += part.faults;
  addTally(total.steps, part.steps);
  total.robots.forEach((robot, index) => {
    for (const measure of MEASURES) addTally(robot[measure], part.robots[index]![measure]);
  });
}

function addBattle(tally: OddsTally, { seats, winner, step, turns }: Engine): void {
  tally.turns += turns;
  addValue(tally.steps, step);
  let best = seats[0]!;
  for (const seat of seats) if (compareMerits(seat, best) < 0) best = seat;
  for (const seat of seats) {
    const robot = tally.robots[seat.index]!;
    tally.faults += seat.faults;
    addValue(robot.kills, seat.kills);
    addValue(robot.lives, seat.lives);
    addValue(robot.upgrades, seat.upgrades);
    addValue(robot.wins, seat === winner ? 1 : 0);
    addValue(robot.first, compareMerits(seat, best) === 0 ? 1 : 0);
  }
}

/** Returns a function that plays battles `from` up to, but not including, `to` of a batch. */
export function oddsPlayer(
  scenario: Scenario,
  options: BattleOptions,
): (from: number, to: number) => OddsTally {
  const engine = new Engine(scenario, options);
  return (from, to) => {
    const tally = emptyOddsTally(scenario);
    for (let battle = from; battle < to; battle++) {
      engine.start(deriveSeed(options.seed, battle));
      engine.playToEnd();
      addBattle(tally, engine);
    }
    return tally;
  };
}

export function summarizeOdds(scenario: Scenario, seed: number, tally: OddsTally): Odds {
  return {
    seed,
    battles: tally.steps.count,
    turns: tally.turns,
    faults: tally.faults,
    steps: summarize(tally.steps),
    robots: tally.robots.map((robot, index) => ({
      name: scenario.robots[index]!.name,
      kills: summarize(robot.kills),
      lives: summarize(robot.lives),
      upgrades: summarize(robot.upgrades),
      wins: summarize(robot.wins),
      first: summarize(robot.first),
    })),
  };
}

/** Plays many battles. Battle `i` has the seed `deriveSeed(seed, i)`. */
export function computeOdds(
  scenario: Scenario,
  options: BattleOptions & { readonly battles: number },
): Odds {
  const { seed, battles } = options;
  if (!Number.isInteger(battles) || battles < 1) {
    throw new RangeError(`battles is a whole number from 1 up, not ${battles}`);
  }
  return summarizeOdds(scenario, seed, oddsPlayer(scenario, options)(0, battles));
}
