// Where marks may be written. A folder's own overrides hold in everything that goes into it.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inputError, UsageError } from '@robotwar/core/internal/support';
import { isInside } from '@robotwar/programs/internal/system';
import { buildClassReport } from '../marks/class-report.ts';
import { rosterOf } from '../marks/graded-results.ts';
import type { ClassResults, ClassSetup } from '../marks/results.ts';
import { OutputFolder } from '../output/output-folder.ts';
import { STUDENTS_FOLDER } from '../reports/class-page.tsx';
import { OVERRIDES_FILE, withOverrides } from '../roster/overrides.ts';
import type { Roster } from '../roster/roster.ts';

/** With links followed, as far as the path exists. */
function realPath(path: string): string {
  const whole = resolve(path);
  return existsSync(whole) ? realpathSync(whole) : join(realPath(dirname(whole)), basename(whole));
}

/** The download and the teacher's files must stay as they are. */
export function refuseOutputsInside(
  inputs: readonly string[],
  output: string,
  below = STUDENTS_FOLDER,
): void {
  const [place, pages] = [realPath(output), join(output, below)];
  const holder = inputs.find((input) => isInside(realPath(input), place));
  const written = inputs.find(
    (input) =>
      dirname(realPath(input)) === place && /^(upload\.\w+|marks\.csv)$/i.test(basename(input)),
  );
  const problem = [
    holder && `${output} lies in ${holder}, which must stay as it is: choose a place beside it`,
    written && `${written} would be overwritten: give a copy that has another name`,
    isInside(realPath(pages), realPath(inputs[0]!)) &&
      `the pages would go into ${pages}, where the hand-ins are: choose another --out`,
  ].find(Boolean);
  if (problem) throw new UsageError(problem);
}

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
  out: string,
  setup: ClassSetup,
  results: ClassResults,
): ClassSetup {
  const path = overridesIn(out);
  if (path === undefined) return setup;
  const played = rosterOf(setup, results.students);
  const { roster, errorAt } = withOverrides(played, path);
  const changed = roster.members.find(({ override }, index) => {
    const before = played.members[index]!.override;
    return before ? !isDeepStrictEqual(before, override) : override?.entry;
  });
  if (changed === undefined) return { ...setup, roster };
  const message = `the shards were not played with this for ${changed.student}`;
  throw errorAt(changed, message, `give each shard --overrides ${path}`);
}

/** Writes all of a marks folder at once. */
export function writeClassFolder(
  out: string,
  setup: ClassSetup,
  results: ClassResults,
): OutputFolder {
  const folder = new OutputFolder(out);
  folder.keepSeed(setup.seed);
  folder.writeClass(buildClassReport(setup, results));
  return folder;
}
