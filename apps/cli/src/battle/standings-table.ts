import type { BattleResult, TeamStanding } from '@robotwar/core';
import { formatTable } from '../io/table.ts';

function teamsTable(teams: readonly TeamStanding[]): string {
  const rows = teams
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ rank, name, lives, kills, robots }) => [rank, name, lives, kills, robots.join(', ')]);
  return `${formatTable([['Rank', 'Team', 'Lives', 'Kills', 'Robots'], ...rows], 'rlrrl')}\n`;
}

export function standingsTable({ robots, teams }: BattleResult): string {
  const rows = robots
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ rank, name, type, lives, kills, upgrades }) => [
      rank,
      name,
      type,
      lives,
      kills,
      upgrades,
    ]);
  return (
    (teams ? teamsTable(teams) : '') +
    formatTable([['Rank', 'Robot', 'Type', 'Lives', 'Kills', 'Upgrades'], ...rows], 'rllrrr')
  );
}
