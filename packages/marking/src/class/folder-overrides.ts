// A marks folder's own overrides hold in everything that is written into it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inputError } from '@robotwar/core/internal/support';
import { rosterOf } from '../marks/graded-results.ts';
import type { ClassResults, ClassSetup } from '../marks/results.ts';
import { OVERRIDES_FILE, withOverrides } from '../roster/overrides.ts';
import type { Roster } from '../roster/roster.ts';

export function overridesIn(folder: string): string | undefined {
  const path = join(folder, OVERRIDES_FILE);
  return existsSync(path) ? path : undefined;
}

/** Throws an `InputError` if the folder has overrides that the roster lacks. */
export function refuseOtherOverrides(folder: string, roster: Roster): void {
  const path = overridesIn(folder);
  if (path === undefined || isDeepStrictEqual(withOverrides(roster, path).roster, roster)) return;
  const hint = 'give this file as the overrides, or move it away';
  throw inputError(path, 'these overrides would be ignored', hint);
}

/** For games that are already played, as when shards are merged. Throws an `InputError`. */
export function withFolderOverrides(
  folder: string,
  setup: ClassSetup,
  results: ClassResults,
): ClassSetup {
  const path = overridesIn(folder);
  if (path === undefined) return setup;
  const played = rosterOf(setup, results.students);
  const { roster, errorAt } = withOverrides(played, path);
  roster.members.forEach((member, index) => {
    const before = played.members[index]!.override;
    if (before ? !isDeepStrictEqual(before, member.override) : member.override?.entry)
      throw errorAt(
        member,
        `the shards were not played with this for ${member.student}`,
        `give each shard --overrides ${path}`,
      );
  });
  return { ...setup, roster };
}
