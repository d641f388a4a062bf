import * as fs from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { fileErrorCause, OutputFile, type KeptElsewhere } from '@robotwar/programs/internal/system';
import { marksCsv } from '../gradebook/marks-table.ts';
import { filledSheet, uploadName } from '../gradebook/upload.ts';
import type { ClassReport } from '../marks/class-report.ts';
import { gradedResults, rosterOf, type GradedResult } from '../marks/graded-results.ts';
import type { ClassSetup, Scales, StudentResult } from '../marks/results.ts';
import { classPage, STUDENTS_FOLDER } from '../reports/class-page.tsx';
import { SIMILAR_PAGE, similarPage } from '../reports/similar-page.tsx';
import { studentPage } from '../reports/student-page.tsx';
import { FEEDBACK_FILE, feedbackZip, STUDENT_PAGE } from '../gradebook/feedback-zip.ts';
import { textIn } from './ledger.ts';
import { OwnFiles } from './own-files.ts';

const STATE = '.robotwar';

/** What `--out` names. It replaces and removes only files that it wrote, and nobody has changed. */
export class OutputFolder {
  readonly cacheFolder: string;
  readonly files: OwnFiles;
  /** The paths that this run has written, for each student's folder. */
  readonly #feedback = new Map<string, string[]>();

  /** A contest has its own ledger of what was written, so that it can share a folder with marks. */
  constructor(
    readonly path: string,
    ledgerName = 'written',
  ) {
    this.cacheFolder = join(path, STATE, 'results');
    try {
      fs.mkdirSync(this.cacheFolder, { recursive: true });
      fs.accessSync(path, fs.constants.W_OK);
      const ledger = join(path, STATE, ledgerName);
      fs.appendFileSync(ledger, '');
      this.files = new OwnFiles(path, ledger);
    } catch (error) {
      const { code, path: place = path } = error as NodeJS.ErrnoException;
      const cause = code === 'EEXIST' ? 'it is a file, not a folder' : fileErrorCause(error);
      const where = code === 'EEXIST' || code === 'EISDIR' ? place : `in ${path}`;
      throw new UsageError(`cannot write ${where}: ${cause}`);
    }
  }

  /** Files that could not take their places. */
  get problems(): readonly KeptElsewhere[] {
    return this.files.problems;
  }

  /** Sentences for the user on what was kept aside or removed. */
  get notes(): readonly string[] {
    return this.files.notes;
  }

  /** The seed of the last run into a folder. */
  static seedOf(path: string): number | undefined {
    const seed = Number(textIn(join(path, STATE, 'seed')) || NaN);
    return Number.isSafeInteger(seed) ? seed : undefined;
  }

  /** Where the folder remembers something from run to run. */
  stateFile(name: string): string {
    return join(this.path, STATE, name);
  }

  keepSeed(seed: number): void {
    const file = new OutputFile(join(this.path, STATE, 'seed'));
    file.write(String(seed));
    file.commit();
  }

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
    this.files.write('marks.csv', marksCsv(report));
    if (roster.sheet) this.files.write(uploadName(roster.sheet), filledSheet(roster.sheet, report));
    this.files.write(
      FEEDBACK_FILE,
      feedbackZip(rows, (folder) => this.#feedback.get(folder)!),
    );
    this.files.write('index.html', classPage(report));
    this.files.write(SIMILAR_PAGE, similarPage(report));
    this.files.removeStale();
  }

  #writeStudent(student: GradedResult, scales: Scales, setup: ClassSetup): void {
    const { folder, measured } = student;
    const files = { ...measured?.files, [STUDENT_PAGE]: studentPage(student, scales, setup) };
    const paths = Object.entries(files).map(([name, text]) => {
      // Names may come from a shard, and must stay in the student's folder.
      if (/[/\\\n]|^\./.test(folder) || /[/\\\n]/.test(name))
        throw new UsageError(`"${folder}/${name}" cannot name a file`);
      return this.files.write(`${STUDENTS_FOLDER}/${folder}/${name}`, text);
    });
    this.#feedback.set(folder, paths);
  }
}
