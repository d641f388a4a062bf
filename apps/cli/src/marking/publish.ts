import { join } from 'node:path';
import { printable } from '@robotwar/core/internal/support';
import { marksCsv, marksDocument } from '@robotwar/marking/internal/gradebook';
import {
  buildClassReport,
  type ClassReport,
  type ClassResults,
  type ClassSetup,
} from '@robotwar/marking/internal/marks';
import { OutputFolder } from '@robotwar/marking/internal/output';
import { STUDENTS_FOLDER } from '@robotwar/marking/internal/reports';
import type { Mergeable } from '../batch/batch-kind.ts';
import { print, printJson } from '../io/stdout.ts';
import { formatClassSummary } from './class-summary.ts';

/** Prints the marks, then writes the teacher's files beside the students' folders. */
export async function publish(
  report: ClassReport,
  folder: OutputFolder | undefined,
  json: boolean | undefined,
): Promise<void> {
  await (json ? printJson(marksDocument(report)) : print(formatClassSummary(report)));
  if (folder === undefined) return;
  folder.writeClass(report);
  for (const note of folder.notes) console.error(printable(`note: ${note}`));
  if (folder.problems.length > 0)
    throw new Error(folder.problems.map(({ message }) => message).join('\n'));
  const [page, csv, students] = ['index.html', 'marks.csv', STUDENTS_FOLDER].map((name) =>
    join(folder.path, name),
  );
  console.error(
    printable(
      `Open ${page}. The gradebook is ${csv}, and ${students} has a folder to hand back to each.`,
    ),
  );
}

export const markShards: Mergeable<ClassSetup, ClassResults> = {
  name: 'mark',
  writesFolder: true,
  open: (setup) => ({
    experiment: {
      empty: () => ({ students: [], scales: {} }),
      add(total, part) {
        total.students.push(...part.students);
        Object.assign(total.scales, part.scales);
      },
    },
    csv: (results) => marksCsv(buildClassReport(setup, results)),
    async report(results, { json, out }) {
      const folder = out === undefined ? undefined : new OutputFolder(out);
      folder?.keepSeed(setup.seed);
      for (const student of results.students) folder?.writeStudent(student, results.scales, setup);
      await publish(buildClassReport(setup, results), folder, json);
    },
  }),
};
