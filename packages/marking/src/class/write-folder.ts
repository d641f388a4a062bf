import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { isInside } from '@robotwar/programs/internal/system';
import { buildClassReport } from '../marks/class-report.ts';
import type { ClassResults, ClassSetup } from '../marks/results.ts';
import { OutputFolder } from '../output/output-folder.ts';
import { STUDENTS_FOLDER } from '../reports/class-page.tsx';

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
  const holder = inputs.find((input) => isInside(realPath(input), realPath(output)));
  if (holder !== undefined) {
    throw new UsageError(
      `${output} lies in ${holder}, which must stay as it is: choose a place beside it`,
    );
  }
  const isWritten = (input: string): boolean =>
    dirname(realPath(input)) === realPath(output) &&
    /^(upload\.\w+|marks\.csv)$/i.test(basename(input));
  const written = inputs.find(isWritten);
  if (written !== undefined)
    throw new UsageError(`${written} would be overwritten: give a copy that has another name`);
  const feedback = join(output, below);
  if (isInside(realPath(feedback), realPath(inputs[0]!))) {
    throw new UsageError(
      `the pages would go into ${feedback}, where the hand-ins are: choose another --out`,
    );
  }
}

/** Writes all of a marks folder at once. */
export function writeClassFolder(
  path: string,
  setup: ClassSetup,
  results: ClassResults,
): OutputFolder {
  const folder = new OutputFolder(path);
  folder.keepSeed(setup.seed);
  folder.writeClass(buildClassReport(setup, results));
  return folder;
}
