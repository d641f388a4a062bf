import { BATTLE_OPTIONS, Engine, type BattleOptions } from '../engine/engine.ts';
import { checkCount } from './contest.ts';
import { runExperiment, type Experiment } from '../support/experiment.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { deriveSeed } from '../support/random.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { hasTeams, type Scenario, type Team } from '../model/scenario.ts';
import { lineupOf } from '../model/teams.ts';
import { compareRanks, compareTeams, teamTotalsOf } from '../model/standings.ts';
import { addTally, addValue, emptyTally, summarize } from '../support/statistics.ts';
import type { Summary, Tally } from '../support/statistics.ts';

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

const MEASURES = ['kills', 'lives', 'upgrades', 'wins', 'first'] as const;
type Measure = (typeof MEASURES)[number];
type Tallies = Record<Measure, Tally>;

/** The sums of some battles of a batch. Parts merge to the same odds in any order. */
export interface OddsTally {
  turns: number;
  faults: number;
  readonly steps: Tally;
  readonly robots: readonly Tallies[];
  readonly teams?: readonly Tallies[];
}

function byMeasure<Value>(valueOf: (measure: Measure) => Value): Record<Measure, Value> {
  return Object.fromEntries(MEASURES.map((each) => [each, valueOf(each)])) as Record<
    Measure,
    Value
  >;
}

/** Counts one battle's robots, or its teams. */
function addSides<Side extends { kills: number; lives: number; upgrades?: number }>(
  tallies: readonly Tallies[],
  sides: readonly Side[],
  compare: (a: Side, b: Side) => number,
  winner: number | undefined,
): void {
  const best = sides.reduce((a, b) => (compare(b, a) < 0 ? b : a));
  sides.forEach((side, index) => {
    const { kills, lives, upgrades, wins, first } = tallies[index]!;
    addValue(kills, side.kills);
    addValue(lives, side.lives);
    addValue(upgrades, side.upgrades ?? 0);
    addValue(wins, index === winner ? 1 : 0);
    addValue(first, compare(side, best) === 0 ? 1 : 0);
  });
}

function addBattle(tally: OddsTally, engine: Engine): void {
  const { combatants, lineup } = engine;
  tally.turns += engine.turns;
  for (const { faults } of combatants) tally.faults += faults;
  addValue(tally.steps, engine.step);
  addSides(tally.robots, combatants, compareRanks, engine.winner?.index);
  if (tally.teams)
    addSides(tally.teams, teamTotalsOf(lineup, combatants), compareTeams, engine.winningTeam);
}

export interface OddsSetup extends Pick<BattleOptions, 'seed' | 'lives' | 'lookReach'> {
  readonly scenario: Scenario;
}

/** Many battles of one scenario, all on one engine. */
export function oddsExperiment(
  setup: OddsSetup,
): Experiment<OddsTally, Odds, StarterTypes | undefined> {
  const { scenario, seed, lives, lookReach } = setup;
  const teams = hasTeams(scenario) ? lineupOf(scenario).teams : undefined;
  const sidesOf = ({ robots, teams = [] }: OddsTally): Tallies[] => [...robots, ...teams];
  const oddsOf = (tallies: Tallies) => byMeasure((measure) => summarize(tallies[measure]));
  return {
    empty: () => ({
      turns: 0,
      faults: 0,
      steps: emptyTally(),
      robots: scenario.robots.map(() => byMeasure(emptyTally)),
      ...(teams && { teams: teams.map(() => byMeasure(emptyTally)) }),
    }),
    player(types) {
      const engine = new Engine(scenario, { lives, lookReach, types });
      return (battle, tally) => {
        engine.start(deriveSeed(seed, battle));
        engine.playToEnd();
        addBattle(tally, engine);
      };
    },
    add(total, part) {
      total.turns += part.turns;
      total.faults += part.faults;
      addTally(total.steps, part.steps);
      const more = sidesOf(part);
      for (const [index, side] of sidesOf(total).entries())
        for (const measure of MEASURES) addTally(side[measure], more[index]![measure]);
    },
    summarize(tally) {
      const { turns, faults, steps } = tally;
      const robots = scenario.robots.map(({ name }, at) => ({
        name,
        ...oddsOf(tally.robots[at]!),
      }));
      const odds = { seed, battles: steps.count, turns, faults, steps: summarize(steps), robots };
      const byTeam = teams?.map(({ name, robots }, at) => {
        const { kills, lives, wins, first } = oddsOf(tally.teams![at]!);
        return { name, robots, kills, lives, wins, first };
      });
      return byTeam ? { ...odds, teams: byTeam } : odds;
    },
  };
}

/** Plays many battles. Battle `i` has the seed `deriveSeed(seed, i)`. */
export function computeOdds(
  scenario: Scenario,
  options: BattleOptions & { readonly battles: number },
): Odds {
  warnOfUnknownOptions('computeOdds', options, [...BATTLE_OPTIONS, 'battles']);
  checkCount('battles', options.battles);
  return runExperiment(oddsExperiment({ ...options, scenario }), options.types, options.battles);
}
