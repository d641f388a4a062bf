// From marked hand-ins to entrants.
import { join } from 'node:path';
import { counted, shorten } from '@robotwar/core/internal/support';
import type { Measured } from '@robotwar/exercises/internal/results';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import type { MarkingRun } from '../class/marking-run.ts';
import type { StudentResult } from '../marks/results.ts';
import type { Entrant } from './contest.ts';

export interface Admitted {
  readonly entrants: ReadonlyMap<Entrant, Measured>;
  readonly leftOut: readonly { readonly student: string; readonly reason: string }[];
  /** The keys of the league's students, with this week's new ones. */
  readonly students: readonly string[];
  /** Sentences for the teacher on those who play. */
  readonly notes: readonly string[];
}

const LONGEST_NAME = 24;

/** `taken` are the landmarks' names. */
export async function admit(
  run: MarkingRun,
  results: readonly StudentResult[],
  options: { known: readonly string[]; taken: readonly string[]; names?: boolean },
): Promise<Admitted> {
  // A name comes first, since Moodle gives a student another number in each assignment.
  const keys = results.map(({ student, folder }) =>
    results.some((other) => other.student === student && other.folder !== folder)
      ? folder
      : student,
  );
  // The numbers must not tell the students' alphabetical order.
  const shuffled = (key: string): string => fingerprintOf([run.setup.seed, key]);
  const students = [
    ...new Set([
      ...options.known,
      ...keys.toSorted((a, b) => (shuffled(a) < shuffled(b) ? -1 : 1)),
    ]),
  ];
  const wanted = results.map(({ student, measured }) =>
    shorten((options.names ? student : measured?.name) ?? '', LONGEST_NAME),
  );
  const entrants = new Map<Entrant, Measured>();
  const [leftOut, notes]: [Admitted['leftOut'][number][], string[]] = [[], []];
  for (const [index, result] of results.entries()) {
    const { student, id, file, code, measured, problem, doubts = [], obstacles = [] } = result;
    if (measured === null || (measured.stopped && run.setup.game === 'robots')) {
      leftOut.push({
        student,
        reason:
          problem ??
          'it is too slow, or hangs: it did not finish its first games within its budget',
      });
      continue;
    }
    const [key, name] = [keys[index]!, wanted[index]!];
    const number = students.indexOf(key) + 1;
    const isShared =
      options.taken.includes(name) || wanted.indexOf(name) !== wanted.lastIndexOf(name);
    const home = await run.unpack(index);
    const hasClass = run.setup.game === 'robots' || measured.others.length > 0;
    const word = join(home, file!) + (hasClass ? `:${measured.name}` : '');
    const version = fingerprintOf([key, code, measured.name]);
    const owner = { key, student, id, home };
    entrants.set(
      { version, number, word, owner, name: isShared ? `${name} ${number}` : name },
      measured,
    );
    const faults =
      measured.faults > 0
        ? `${counted(measured.faults, 'fault')} in ${counted(measured.games, 'game')}`
        : [];
    const remarks = [...doubts, ...obstacles].concat(measured.stopped ?? [], faults);
    if (remarks.length > 0) notes.push(`${student}: ${remarks.join('; ')}.`);
  }
  return { entrants, leftOut, students, notes };
}
