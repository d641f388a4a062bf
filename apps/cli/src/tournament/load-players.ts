import type { StarterTypes } from '@robotwar/core';
import type { PlayGame } from '@robotwar/core/internal/support';
import type { LoadedPlayers } from '../batch/batch-kind.ts';
import { disposeEntrants, prepareEntrants } from './entrants.ts';
import type { TournamentSetup } from './tournament-setup.ts';

/** Loads the entrants' code in a worker, each ready to take `seats` seats in a game. */
export async function loadPlayers<Tally>(
  setup: TournamentSetup,
  seats: number,
  player: (types: StarterTypes) => PlayGame<Tally>,
): Promise<LoadedPlayers<Tally>> {
  const words = setup.entrants.map(({ argument }) => argument);
  const entrants = await prepareEntrants(words, setup.sandbox, seats);
  const types = Object.fromEntries(
    entrants.map(({ type }, index) => [setup.entrants[index]!.name, type]),
  );
  return { play: player(types), dispose: () => disposeEntrants(entrants) };
}
