import type { BattleResult } from '@robotwar/core';
import { formatTable } from '../io/table.ts';

export function standingsTable({ robots }: BattleResult): string {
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
  return formatTable([['Rank', 'Robot', 'Type', 'Lives', 'Kills', 'Upgrades'], ...rows], 'rllrrr');
}
