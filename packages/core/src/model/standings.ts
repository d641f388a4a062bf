import type { EndReason } from './events.ts';
import type { RobotCounts } from './rules.ts';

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

export interface BattleResult {
  readonly seed: number;
  readonly steps: number;
  /** Only a replay that stops early is `cut-off`. */
  readonly reason: EndReason | 'cut-off';
  /** The name of the sole survivor. */
  readonly winner: string | null;
  /** In the scenario's order. */
  readonly robots: readonly Standing[];
}

type RankKeys = Readonly<Pick<RobotCounts, 'lives' | 'kills' | 'eliminated'>>;

/** Negative if `a` ranks above `b`: by lives, then kills, then later elimination. */
export function compareRanks(a: RankKeys, b: RankKeys): number {
  return b.lives - a.lives || b.kills - a.kills || b.eliminated - a.eliminated;
}

export function standingsOf(robots: readonly (RankKeys & Omit<Standing, 'rank'>)[]): Standing[] {
  const sorted = robots.toSorted(compareRanks);
  const ranks = new Map<RankKeys, number>();
  sorted.forEach((robot, place) => {
    const above = sorted[place - 1];
    const isTie = above !== undefined && compareRanks(above, robot) === 0;
    ranks.set(robot, isTie ? ranks.get(above)! : place + 1);
  });
  return robots.map((robot) => {
    const { name, type, kills, lives, upgrades } = robot;
    return { name, type, kills, lives, upgrades, rank: ranks.get(robot)! };
  });
}
