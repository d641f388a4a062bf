import { BATTLE_OPTIONS, Engine, type BattleOptions } from '../engine/engine.ts';
import { runExperiment, type Experiment } from '../support/experiment.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { deriveSeed } from '../support/random.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { hasTeams, type Scenario, type Team } from '../model/scenario.ts';
import { lineupOf } from '../model/teams.ts';
import { compareRanks, compareTeams, teamTotalsOf } from '../model/standings.ts';
import {
  addTally,
  addValue,
  emptyTally,
  summarize,
  type Summary,
  type Tally,
} from '../support/statistics.ts';

const MEASURES = ['kills', 'lives', 'upgrades', 'wins', 'first'] as const;
const TEAM_MEASURES = ['kills', 'lives', 'wins', 'first'] as const;
type Measure = (typeof MEASURES)[number];
type TeamMeasure = (typeof TEAM_MEASURES)[number];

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

/** Its kills and lives are those of its robots together. It wins as the last team left. */
export interface TeamOdds extends Team, Omit<RobotOdds, 'upgrades'> {}

export interface Odds {
  readonly seed: number;
  readonly battles: number;
  /** Turns and faults are totals, over all robots and battles. */
  readonly turns: number;
  readonly faults: number;
  readonly steps: Summary;
  readonly robots: readonly RobotOdds[];
  /** Only if the scenario has teams. */
  readonly teams?: readonly TeamOdds[];
}

/** The sums of some battles of a batch. Parts merge to the same odds in any order. */
export interface OddsTally {
  turns: number;
  faults: number;
  readonly steps: Tally;
  readonly robots: readonly Record<Measure, Tally>[];
  readonly teams?: readonly Record<TeamMeasure, Tally>[];
}

function byMeasure<Key extends Measure, Value>(
  measures: readonly Key[],
  valueOf: (measure: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(measures.map((each) => [each, valueOf(each)])) as Record<Key, Value>;
}

function emptyOddsTally(scenario: Scenario): OddsTally {
  const robots = scenario.robots.map(() => byMeasure(MEASURES, emptyTally));
  const tally = { turns: 0, faults: 0, steps: emptyTally(), robots };
  if (!hasTeams(scenario)) return tally;
  const teams = lineupOf(scenario).teams.map(() => byMeasure(TEAM_MEASURES, emptyTally));
  return { ...tally, teams };
}

function addOddsTally(total: OddsTally, part: OddsTally): void {
  total.turns += part.turns;
  total.faults += part.faults;
  addTally(total.steps, part.steps);
  total.robots.forEach((robot, index) => {
    for (const measure of MEASURES) addTally(robot[measure], part.robots[index]![measure]);
  });
  total.teams?.forEach((team, index) => {
    for (const measure of TEAM_MEASURES) addTally(team[measure], part.teams![index]![measure]);
  });
}

function addTeams(tallies: Required<OddsTally>['teams'], engine: Engine): void {
  const totals = teamTotalsOf(engine.lineup, engine.combatants);
  const best = totals.reduce((a, b) => (compareTeams(b, a) < 0 ? b : a));
  totals.forEach((total, team) => {
    const { kills, lives, wins, first } = tallies[team]!;
    addValue(kills, total.kills);
    addValue(lives, total.lives);
    addValue(wins, team === engine.winningTeam ? 1 : 0);
    addValue(first, compareTeams(total, best) === 0 ? 1 : 0);
  });
}

function addBattle(tally: OddsTally, { combatants, winner, step, turns }: Engine): void {
  tally.turns += turns;
  addValue(tally.steps, step);
  let best = combatants[0]!;
  for (const combatant of combatants) if (compareRanks(combatant, best) < 0) best = combatant;
  for (const combatant of combatants) {
    const robot = tally.robots[combatant.index]!;
    tally.faults += combatant.faults;
    addValue(robot.kills, combatant.kills);
    addValue(robot.lives, combatant.lives);
    addValue(robot.upgrades, combatant.upgrades);
    addValue(robot.wins, combatant === winner ? 1 : 0);
    addValue(robot.first, compareRanks(combatant, best) === 0 ? 1 : 0);
  }
}

function summarizeOdds(scenario: Scenario, seed: number, tally: OddsTally): Odds {
  const odds = {
    seed,
    battles: tally.steps.count,
    turns: tally.turns,
    faults: tally.faults,
    steps: summarize(tally.steps),
    robots: tally.robots.map((robot, index) => ({
      name: scenario.robots[index]!.name,
      ...byMeasure(MEASURES, (measure) => summarize(robot[measure])),
    })),
  };
  if (tally.teams === undefined) return odds;
  const teams = lineupOf(scenario).teams.map(({ name, robots }, index) => ({
    name,
    robots,
    ...byMeasure(TEAM_MEASURES, (measure) => summarize(tally.teams![index]![measure])),
  }));
  return { ...odds, teams };
}

export interface OddsSetup extends Pick<BattleOptions, 'seed' | 'lives' | 'lookReach'> {
  readonly scenario: Scenario;
}

/** Many battles of one scenario, all on one engine. */
export function oddsExperiment({
  scenario,
  seed,
  lives,
  lookReach,
}: OddsSetup): Experiment<OddsTally, Odds, StarterTypes | undefined> {
  return {
    empty: () => emptyOddsTally(scenario),
    player(types) {
      const engine = new Engine(scenario, { lives, lookReach, types });
      return (battle, tally) => {
        engine.start(deriveSeed(seed, battle));
        engine.playToEnd();
        addBattle(tally, engine);
        if (tally.teams) addTeams(tally.teams, engine);
      };
    },
    add: addOddsTally,
    summarize: (tally) => summarizeOdds(scenario, seed, tally),
  };
}

/** Plays many battles. Battle `i` has the seed `deriveSeed(seed, i)`. */
export function computeOdds(
  scenario: Scenario,
  options: BattleOptions & { readonly battles: number },
): Odds {
  warnOfUnknownOptions('computeOdds', options, [...BATTLE_OPTIONS, 'battles']);
  const { seed, lives, lookReach, types, battles } = options;
  if (!Number.isInteger(battles) || battles < 1) {
    throw new RangeError(`battles is a whole number from 1 up, not ${battles}`);
  }
  return runExperiment(oddsExperiment({ scenario, seed, lives, lookReach }), types, battles);
}
