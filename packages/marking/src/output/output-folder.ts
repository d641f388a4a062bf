import { UsageError } from '@robotwar/core/internal/support';
import { FEEDBACK_FILE, feedbackZip, STUDENT_PAGE } from '../gradebook/feedback-zip.ts';
import { marksCsv } from '../gradebook/marks-table.ts';
import { filledSheet, uploadName } from '../gradebook/upload.ts';
import type { ClassReport } from '../marks/class-report.ts';
import { gradedResults, rosterOf, type GradedResult } from '../marks/graded-results.ts';
import type { ClassSetup, Scales, StudentResult } from '../marks/results.ts';
import { classPage, STUDENTS_FOLDER } from '../reports/class-page.tsx';
import { playerInUse } from '../reports/player.tsx';
import { SIMILAR_PAGE, similarPage } from '../reports/similar-page.tsx';
import { studentPage } from '../reports/student-page.tsx';
import { noteChangedMarks } from './changed-marks.ts';
import { OwnFiles } from './own-files.ts';

/** The folder for a class's marks and feedback. */
export class OutputFolder extends OwnFiles {
  /** The paths that this run has written, for each student's folder. */
  readonly #feedback = new Map<string, string[]>();

  /**
   * Writes the feedback that a finished hand-in settles. False if it must wait for `writeClass`,
   * as a teammate's hand-in may count instead.
   */
  writeFinished(result: StudentResult, scales: Scales, setup: ClassSetup): boolean {
    const roster = rosterOf(setup, [result]);
    const members = roster.members.filter(({ handIns }) => handIns.includes(result.folder));
    const students = gradedResults({ ...roster, members }, { students: [result], scales });
    for (const student of students) this.#writeStudent(student, scales, setup);
    return students.length === members.length;
  }

  /** Call it last: it also removes what earlier runs left of students and games that are gone. */
  writeClass(report: ClassReport): void {
    const { rows, scales, setup, roster } = report;
    for (const row of rows)
      if (!this.#feedback.has(row.folder)) this.#writeStudent(row, scales, setup);
    this.write('marks.csv', marksCsv(report));
    if (roster.sheet) this.write(uploadName(roster.sheet), filledSheet(roster.sheet, report));
    this.write(FEEDBACK_FILE, feedbackZip(rows, this.#feedback, playerInUse()));
    this.write('index.html', classPage(report));
    this.write(SIMILAR_PAGE, similarPage(report));
    this.removeStale();
    this.notes.push(...noteChangedMarks(this.stateFile('marks'), report));
  }

  #writeStudent(student: GradedResult, scales: Scales, setup: ClassSetup): void {
    const { folder, measured } = student;
    const files = { ...measured?.files, [STUDENT_PAGE]: studentPage(student, scales, setup) };
    const paths = Object.entries(files).map(([name, text]) => {
      // Names may come from a shard, and must stay in the student's folder.
      if (/[/\\\n]|^\./.test(folder) || /[/\\\n]/.test(name))
        throw new UsageError(`"${folder}/${name}" cannot name a file`);
      return this.write(`${STUDENTS_FOLDER}/${folder}/${name}`, text);
    });
    this.#feedback.set(folder, paths);
  }
}
