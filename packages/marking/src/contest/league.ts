// What a contest's folder remembers from week to week.
import { existsSync, readFileSync } from 'node:fs';
import { inputError } from '@robotwar/core/internal/support';
import { OutputFile } from '@robotwar/programs/internal/system';
import type { Trouble } from './contest.ts';

export interface PlayedMatch {
  /** The two entrants' versions. */
  readonly sides: readonly [string, string];
  readonly seed: number;
  /** The first side's points in each game: 0, 0.5 or 1. Two games in a row share a seed. */
  readonly points: readonly number[];
}

export interface Week {
  /** The fingerprint of its entrants and rules. */
  readonly field: string;
  /** By the students' keys. */
  readonly places: Readonly<Record<string, { readonly rank: number; readonly rating: number }>>;
}

export interface League {
  readonly format: 'robotwar-league';
  readonly version: 1;
  readonly game: string;
  /** The students' keys, in the order of their pages' numbers. */
  readonly students: readonly string[];
  readonly weeks: readonly Week[];
  /** The fingerprint of the rules under which the matches and troubles hold. */
  readonly rules: string;
  readonly matches: readonly PlayedMatch[];
  readonly troubles: readonly Trouble[];
}

const NEW = { students: [], weeks: [], rules: '', matches: [], troubles: [] };

/** Throws an `InputError`. */
export function readLeague(path: string, game: string): League {
  if (!existsSync(path)) return { format: 'robotwar-league', version: 1, game, ...NEW };
  const refusal = (cause: string): Error =>
    inputError(path, cause, 'choose another --out, or delete this file to start a new league');
  let league: League | null;
  try {
    league = JSON.parse(readFileSync(path, 'utf8')) as League | null;
  } catch {
    throw refusal('this league is damaged');
  }
  if (league?.version !== 1) throw refusal('this is no league that this version can read');
  if (league.game !== game) throw refusal('this league is of the other game');
  return league;
}

export function writeLeague(path: string, league: League): void {
  const file = new OutputFile(path);
  file.write(JSON.stringify(league));
  file.commit();
}
