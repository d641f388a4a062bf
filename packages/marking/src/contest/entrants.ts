// From marked hand-ins to entrants.
import { join } from 'node:path';
import { counted, shorten } from '@robotwar/core/internal/support';
import type { Measured } from '@robotwar/exercises/internal/results';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import type { MarkingRun } from '../class/marking-run.ts';
import type { StudentResult } from '../marks/results.ts';
import type { Entrant } from './contest.ts';
import type { League } from './league.ts';

export interface Admitted {
  readonly entrants: ReadonlyMap<Entrant, Measured>;
  readonly leftOut: readonly { readonly student: string; readonly reason: string }[];
  /** The keys of the league's students, with this week's new ones. */
  readonly students: readonly string[];
  /** The fingerprint of all that was handed in, whether it plays or not. */
  readonly download: string;
  /** Sentences for the teacher on those who play. */
  readonly notes: readonly string[];
}

const LONGEST_NAME = 24;
const TOO_SLOW = 'it is too slow, or hangs: it did not finish its first games within its budget';

const isRepeated = (name: string, all: string[]): boolean =>
  all.indexOf(name) < all.lastIndexOf(name);

export async function admit(
  run: MarkingRun,
  results: readonly StudentResult[],
  { league, landmarks, names }: { league: League; landmarks: readonly Entrant[]; names?: boolean },
): Promise<Admitted> {
  // A name comes first, since Moodle gives a student another number in each assignment.
  const people = results.map(({ student }) => student);
  const keys = results.map(({ student, folder }) =>
    isRepeated(student, people) ? folder : student,
  );
  // The numbers must not tell the students' alphabetical order.
  const shuffled = (key: string): string => fingerprintOf([run.setup.seed, key]);
  const newcomers = keys.toSorted((a, b) => (shuffled(a) < shuffled(b) ? -1 : 1));
  const students = [...new Set([...league.students, ...newcomers])];
  const wanted = results.map(({ student, measured }) =>
    shorten((names ? student : measured?.name) ?? '', LONGEST_NAME),
  );
  const allNames = [...wanted, ...landmarks.map(({ name }) => name)];
  const entrants = new Map<Entrant, Measured>();
  const [leftOut, notes]: [Admitted['leftOut'][number][], string[]] = [[], []];
  const handedIn: string[] = [];
  for (const [index, result] of results.entries()) {
    const { student, id, file, code, measured, problem, doubts = [], obstacles = [] } = result;
    const { home, files } = await run.unpack(index);
    const hashes = files.map(({ hash }) => hash);
    handedIn.push(fingerprintOf([keys[index], ...hashes.toSorted()]));
    if (measured === null || (measured.stopped && run.setup.game === 'robots')) {
      leftOut.push({ student, reason: problem ?? TOO_SLOW });
      continue;
    }
    const [key, plain] = [keys[index]!, wanted[index]!];
    const number = students.indexOf(key) + 1;
    const name = isRepeated(plain, allNames) ? `${plain} ${number}` : plain;
    const hasClass = run.setup.game === 'robots' || measured.others.length > 0;
    const word = join(home, file!) + (hasClass ? `:${measured.name}` : '');
    // A program may read any of its files, such as a table that it has learnt.
    const data = isChildProgram(file!) ? hashes : [];
    const version = fingerprintOf([key, code, measured.name, ...data]);
    entrants.set({ version, number, name, word, owner: { key, student, id, home } }, measured);
    const { faults, games, stopped } = measured;
    const faulted = faults > 0 && `${counted(faults, 'fault')} in ${counted(games, 'game')}`;
    const remarks = [...doubts, ...obstacles, stopped, faulted].filter(Boolean);
    if (remarks.length > 0) notes.push(`${student}: ${remarks.join('; ')}.`);
  }
  return { entrants, leftOut, students, notes, download: fingerprintOf(handedIn.sort()) };
}
