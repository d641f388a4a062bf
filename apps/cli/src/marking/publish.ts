import { join } from 'node:path';
import { printable } from '@robotwar/core/internal/support';
import type { Mergeable } from '../batch/batch-kind.ts';
import { print, printJson } from '../io/stdout.ts';
import { STUDENTS_FOLDER } from '../reports/class-page.ts';
import { buildClassReport, type ClassReport } from '../reports/class-report.ts';
import { formatClassSummary } from '../reports/class-summary.ts';
import { marksCsv, marksDocument } from '../reports/gradebook.ts';
import type { ClassResults, ClassSetup } from '../reports/results.ts';
import { OutputFolder } from './output-folder.ts';

/** Prints the marks, then writes the teacher's files beside the students' folders. */
export async function publish(
  report: ClassReport,
  folder: OutputFolder | undefined,
  json: boolean | undefined,
): Promise<void> {
  await (json ? printJson(marksDocument(report)) : print(formatClassSummary(report)));
  if (folder === undefined) return;
  folder.writeClass(report);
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
