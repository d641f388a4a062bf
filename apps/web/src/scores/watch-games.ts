import { duelScenario } from '@robotwar/core/internal/contests';
import type { CaveRef, DuelRef } from '@robotwar/exercises/internal/games';
import { agentOf } from '../documents/cave.ts';
import { workspace } from '../workspace/workspace.svelte.ts';
import type { Score } from './score.ts';

/** Opens a game again with the code that played it then, and stops at a step or a move. */
export function watchGame(
  { work, input, result }: Score,
  game: CaveRef | DuelRef,
  at?: number,
): void {
  const { seed } = game;
  if (!('opponents' in result && 'seat' in game)) {
    const { rules, size } = input.caves!;
    return workspace.enterCave({ rules, size, seed }, { player: agentOf(work), cursor: at });
  }
  const { arena, team, ...setup } = result.battle;
  const sides = [result.typeName, result.opponents[game.opponent]!];
  const scenario = duelScenario(game.seat === 0 ? sides : sides.toReversed(), arena, team);
  workspace.watch({
    title: `${result.name} of “${work.name}” against ${sides[1]}`,
    source: { ...setup, scenario, seed },
    codeNames: [work.name, sides[1]!],
    focus: { step: at ?? 0, robot: game.seat },
  });
}
