import type { StarterTypes } from '@robotwar/core';
import type { PlayGame } from '@robotwar/core/internal/support';
import { disposeEntrants, prepareEntrants } from '@robotwar/programs/internal/loading';
import { MachinePool, type ProgramImage } from '@robotwar/sandbox';
import type { LoadedPlayers } from '../batch/batch-kind.ts';
import { printingNotes } from '../io/notes.ts';
import type { TournamentSetup } from './tournament-setup.ts';

/** The sandboxed files as the main thread loaded them, by their paths. All workers share them. */
export type Images = ReadonlyMap<string, ProgramImage>;

/** Loads the entrants' code in a worker, for games of `size` robots. */
export async function loadPlayers<Tally>(
  { sandbox, team = 1, ...setup }: TournamentSetup,
  { images, size }: { readonly images: Images; readonly size: number },
  player: (types: StarterTypes) => PlayGame<Tally>,
): Promise<LoadedPlayers<Tally>> {
  const words = setup.entrants.map(({ argument }) => argument);
  const seatsEach = team * Math.ceil(size / words.length);
  const pool = new MachinePool();
  const options = { ...printingNotes(), sandbox, pool, images };
  const entrants = await prepareEntrants(words, options, seatsEach);
  const sandboxed = entrants.filter(({ file }) => file?.robots.image).length;
  await pool.reserve(Math.min(team * size, seatsEach * sandboxed));
  const types = Object.fromEntries(
    entrants.map(({ type }, index) => [setup.entrants[index]!.name, type]),
  );
  return { play: player(types), dispose: () => disposeEntrants(entrants) };
}
