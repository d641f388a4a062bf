import type { EndReason } from './events.ts';
import type { RobotCounts } from './rules.ts';
import { hasTeams, type Scenario, type Team } from './scenario.ts';
import { lineupOf, type Lineup } from './teams.ts';

export interface Standing {
  readonly name: string;
  /** As it ended. */
  readonly type: string;
  readonly kills: number;
  readonly lives: number;
  readonly upgrades: number;
  /** From 1. Robots that tie share a rank. */
  readonly rank: number;
}

/** Its lives and kills are those of its robots together. */
export interface TeamStanding extends Team {
  readonly lives: number;
  readonly kills: number;
  /** From 1. Teams that tie share a rank. */
  readonly rank: number;
}

export interface BattleResult {
  readonly seed: number;
  readonly steps: number;
  /** Only a replay that stops early is `cut-off`. */
  readonly reason: EndReason | 'cut-off';
  /** The name of the sole survivor. */
  readonly winner: string | null;
  /** In the scenario's order. */
  readonly robots: readonly Standing[];
  /** Only if the scenario has teams: those, then a team of one for each other robot. */
  readonly teams?: readonly TeamStanding[];
  /** Only if the scenario has teams: the name of the last team left. */
  readonly winningTeam?: string | null;
  /** Only in a draw without a kill, if every robot faulted in every turn. */
  readonly nobodyPlayed?: true;
}

type Totals = Pick<RobotCounts, 'lives' | 'kills'>;
type RankKeys = Readonly<Pick<RobotCounts, 'lives' | 'kills' | 'eliminated'>>;

/** Negative if `a` ranks above `b`: by lives, then kills, then later elimination. */
export function compareRanks(a: RankKeys, b: RankKeys): number {
  return b.lives - a.lives || b.kills - a.kills || b.eliminated - a.eliminated;
}

/** Negative if `a` ranks above `b`: by lives, then kills. */
export function compareTeams(a: Totals, b: Totals): number {
  return b.lives - a.lives || b.kills - a.kills;
}

function ranksOf<Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): number[] {
  const sorted = items.toSorted(compare);
  const ranks = new Map<Item, number>();
  sorted.forEach((item, place) => {
    const above = sorted[place - 1];
    const isTie = above !== undefined && compare(above, item) === 0;
    ranks.set(item, isTie ? ranks.get(above)! : place + 1);
  });
  return items.map((item) => ranks.get(item)!);
}

/** By team, its robots' lives and kills together. */
export function teamTotalsOf({ teams, teamOf }: Lineup, robots: readonly Totals[]): Totals[] {
  const totals = teams.map(() => ({ lives: 0, kills: 0 }));
  robots.forEach(({ lives, kills }, robot) => {
    const total = totals[teamOf[robot]!]!;
    total.lives += lives;
    total.kills += kills;
  });
  return totals;
}

function teamStandingsOf(lineup: Lineup, robots: readonly Totals[]): TeamStanding[] {
  const totals = teamTotalsOf(lineup, robots);
  const ranks = ranksOf(totals, compareTeams);
  return lineup.teams.map(({ name, robots: members }, team) => {
    return { name, robots: members, ...totals[team]!, rank: ranks[team]! };
  });
}

/** Completes an outcome with the standings of the robots, and of the teams if there are any. */
export function withStandings(
  { winningTeam = null, ...outcome }: Omit<BattleResult, 'robots' | 'teams'>,
  scenario: Scenario,
  counts: readonly (RobotCounts & Omit<Standing, 'rank'>)[],
): BattleResult {
  const ranks = ranksOf(counts, compareRanks);
  const robots = counts.map(({ name, type, kills, lives, upgrades }, robot) => {
    return { name, type, kills, lives, upgrades, rank: ranks[robot]! };
  });
  const isIdle = ({ faults, kills }: RobotCounts): boolean => faults >= outcome.steps && !kills;
  const isDraw = outcome.reason === 'time-up' && ranks.every((rank) => rank === 1);
  const isUnplayed = isDraw && counts.every(isIdle);
  const result = { ...outcome, robots, ...(isUnplayed && { nobodyPlayed: true as const }) };
  if (!hasTeams(scenario)) return result;
  return { ...result, teams: teamStandingsOf(lineupOf(scenario), counts), winningTeam };
}
