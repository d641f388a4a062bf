// What a contest's folder remembers from week to week.
import { existsSync, readFileSync } from 'node:fs';
import { inputError } from '@robotwar/core/internal/support';
import { attempt } from '@robotwar/programs/internal/system';
import { ofStudents, type Ranking, type Standing } from './contest.ts';

type Place = { readonly rank: number; readonly rating: number };

export interface Week {
  /** The fingerprint of all that was handed in. */
  readonly download: string;
  /** By the students' keys. */
  readonly places: Readonly<Record<string, Place>>;
}

export interface League extends Pick<Ranking, 'rules' | 'matches' | 'troubles'> {
  readonly format: 'robotwar-league';
  readonly version: 1;
  readonly game: string;
  /** The students' keys, in the order of their pages' numbers. */
  readonly students: readonly string[];
  readonly weeks: readonly Week[];
}

const NEW = { students: [], weeks: [], rules: '', matches: [], troubles: [] };

/** Throws an `InputError`. */
export function readLeague(path: string, game: string): League {
  if (!existsSync(path)) return { format: 'robotwar-league', version: 1, game, ...NEW };
  const refusal = (cause: string): Error =>
    inputError(path, cause, 'choose another --out, or delete this file to start a new league');
  const league = attempt(() => JSON.parse(readFileSync(path, 'utf8')) as League | null);
  if (league === undefined) throw refusal('this league is damaged');
  if (league?.version !== 1) throw refusal('this is no league that this version can read');
  if (league.game !== game) throw refusal('this league is of the other game');
  return league;
}

/** A run on the same download as the last one corrects that week. */
export function weeksWith(earlier: readonly Week[], download: string, ranking: Ranking): Week[] {
  const students = ofStudents(ranking);
  const places = students.map(({ entrant, score }) => {
    const rank = 1 + students.findIndex((other) => other.score === score);
    return [entrant.owner!.key, { rank, rating: score }] as const;
  });
  const kept = earlier.at(-1)?.download === download ? earlier.slice(0, -1) : earlier;
  return [...kept, { download, places: Object.fromEntries(places) }];
}

export function placeIn(week: Week | undefined, { entrant }: Standing): Place | undefined {
  const key = entrant.owner?.key ?? '';
  return week && Object.hasOwn(week.places, key) ? week.places[key] : undefined;
}
