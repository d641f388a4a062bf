import { duelScenario } from '@robotwar/core/internal/contests';
import type { DuelRef } from '@robotwar/exercises/internal/games';
import type { Work } from '../documents/work.ts';
import { route } from '../platform/route.svelte.ts';
import type { DuelScore } from '../workers/score-tasks.ts';
import { workspace } from '../workspace/workspace.svelte.ts';

/** Plays a game again with the code that played it then, and stops at `step`. */
export function watchDuel(
  { name, typeName, opponents, rules, robots }: DuelScore,
  work: Pick<Work, 'name'>,
  game: DuelRef,
  step = 0,
): void {
  const { seed, seat, opponent } = game;
  const sides = [typeName, opponents[opponent]!];
  const scenario = duelScenario(seat === 0 ? sides : sides.toReversed(), rules.arena, rules.team);
  const source = { scenario, seed, lives: rules.lives, lookReach: rules.lookReach, robots };
  workspace.watch({
    title: `${name} of “${work.name}” against ${sides[1]}`,
    source,
    codeNames: [work.name, sides[1]!],
    focus: { step, robot: seat },
  });
  route.go('battle');
}
