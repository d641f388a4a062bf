// All of marking but the games: a hand-in's Mine.ts holds its mark, or "broken", or "not run".
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_EXERCISE } from '@robotwar/exercises/internal/task';
import { unzipSync } from 'fflate';
import { folderWith } from '../../../test/folders.ts';
import { readClassList, type ClassListOptions } from '../src/class/class-list.ts';
import { writeClassFolder } from '../src/class/marks-folder.ts';
import { marksDocument } from '../src/gradebook/marks-table.ts';
import { openDownload } from '../src/intake/download.ts';
import { buildClassReport } from '../src/marks/class-report.ts';
import { unmarked, type ClassSetup, type StudentResult } from '../src/marks/results.ts';
import { folderNames } from '../src/roster/roster.ts';
import type { Files } from './downloads.ts';

const SETUP = { game: 'wumpus', title: null, seed: 1, chassis: {}, layouts: [], passedOver: [] };
const SCALES = { uci: { zero: { name: null, score: 0 }, full: { name: null, score: 100 } } };

function assessmentOf(code: string) {
  if (code === 'broken') return unmarked('does-not-load', 'it is broken');
  if (code === 'not run') return unmarked('not-run', 'g++ is missing');
  const score = Number(code);
  const measured = {
    ...{ variant: 'uci', score, low: score, high: score, scores: [score, score], faults: 0 },
    ...{ against: [], faultGroups: [], worst: [], outcomes: {}, files: { 'world-1.txt': code } },
  };
  return { ...unmarked('marked', ''), problem: null, file: 'Mine.ts', code, measured };
}

/** `own` are the teacher's files, which the options name. */
export async function markedAs(
  download: Files,
  own: Files = {},
  options: ClassListOptions = {},
  out = folderWith(),
) {
  const [scratch, folder] = [folderWith(), folderWith(own)];
  const paths = (['sheet', 'groups', 'overrides'] as const).map((key) => [
    key,
    options[key] && join(folder, options[key]),
  ]);
  const { handIns } = await openDownload(folderWith(download), scratch);
  const { roster } = await readClassList(
    handIns,
    NO_EXERCISE,
    { ...options, ...Object.fromEntries(paths) },
    scratch,
  );
  const folders = folderNames(handIns);
  const students = await Promise.all(
    handIns.map(async ({ student, id, top, uploads }, at) => {
      const code = String(await uploads.find(({ entry }) => !entry.isFolder)!.entry.read());
      return { ...assessmentOf(code), student, id, path: top, folder: folders[at] };
    }),
  );
  const setup = { ...SETUP, roster } as unknown as ClassSetup;
  const results = { students: students as StudentResult[], scales: SCALES };
  const written = writeClassFolder(out, setup, results);
  const marks = marksDocument(buildClassReport(setup, results));
  const read = (name: string) => readFileSync(join(out, name));
  return {
    ...{ marks, out, read, folderNotes: written.notes },
    rows: Object.fromEntries(marks.students.map((row) => [row.student, row])),
    feedback: () => Object.keys(unzipSync(read('feedback.zip'))),
  };
}
