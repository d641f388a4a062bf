import { join } from 'node:path';
import { withFolderOverrides, writeClassFolder } from '@robotwar/marking/internal/class';
import {
  FEEDBACK_FILE,
  marksCsv,
  marksDocument,
  uploadName,
} from '@robotwar/marking/internal/gradebook';
import {
  buildClassReport,
  type ClassReport,
  type ClassResults,
  type ClassSetup,
} from '@robotwar/marking/internal/marks';
import type { OutputFolder } from '@robotwar/marking/internal/output';
import { STUDENTS_FOLDER } from '@robotwar/marking/internal/reports';
import type { Mergeable } from '../batch/batch.ts';
import { print, printJson, printMessage } from '../io/output.ts';
import { formatClassSummary } from './class-summary.ts';

export async function printMarks(report: ClassReport, json: boolean | undefined): Promise<void> {
  await (json ? printJson(marksDocument(report)) : print(formatClassSummary(report)));
}

/** Says what was written, or throws if a file could not take its place. */
export function announceFolder(folder: OutputFolder, { roster }: ClassSetup): void {
  for (const note of folder.notes) printMessage(`note: ${note}`);
  folder.throwProblems();
  const at = (name: string): string => join(folder.path, name);
  const grades = roster?.sheet
    ? `The sheet to upload is ${at(uploadName(roster.sheet))}`
    : `The gradebook is ${at('marks.csv')}`;
  const feedback = `the feedback is in ${at(STUDENTS_FOLDER)} and ${at(FEEDBACK_FILE)}`;
  printMessage(`Open ${at('index.html')}. ${grades}, and ${feedback}.`);
}

export const markShards = (setup: ClassSetup): Mergeable<ClassResults> => ({
  experiment: {
    empty: () => ({ students: [], scales: {} }),
    add(total, part) {
      total.students.push(...part.students);
      Object.assign(total.scales, part.scales);
    },
  },
  csv: (results) => marksCsv(buildClassReport(setup, results)),
  async report(results, { json, out }) {
    const final = out === undefined ? setup : withFolderOverrides(out, setup, results);
    await printMarks(buildClassReport(final, results), json);
    if (out !== undefined) announceFolder(writeClassFolder(out, final, results), final);
  },
});
