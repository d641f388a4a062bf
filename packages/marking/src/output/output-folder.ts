import * as fs from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { fileErrorCause, OutputFile, type KeptElsewhere } from '@robotwar/programs/internal/system';
import { marksCsv } from '../gradebook/marks-table.ts';
import type { ClassReport } from '../marks/class-report.ts';
import type { ClassSetup, Scales, StudentResult } from '../marks/results.ts';
import { classPage, STUDENTS_FOLDER } from '../reports/class-page.tsx';
import { SIMILAR_PAGE, similarPage } from '../reports/similar-page.tsx';
import { studentPage } from '../reports/student-page.tsx';
import { textIn } from './ledger.ts';
import { OwnFiles } from './own-files.ts';

const STATE = '.robotwar';

/** What `--out` names. It replaces and removes only files that it wrote, and nobody has changed. */
export class OutputFolder {
  readonly cacheFolder: string;
  readonly #files: OwnFiles;

  constructor(readonly path: string) {
    this.cacheFolder = join(path, STATE, 'results');
    try {
      fs.mkdirSync(this.cacheFolder, { recursive: true });
      fs.accessSync(path, fs.constants.W_OK);
      const ledger = join(path, STATE, 'written');
      fs.appendFileSync(ledger, '');
      this.#files = new OwnFiles(path, ledger);
    } catch (error) {
      const { code, path: place = path } = error as NodeJS.ErrnoException;
      const cause = code === 'EEXIST' ? 'it is a file, not a folder' : fileErrorCause(error);
      const where = code === 'EEXIST' || code === 'EISDIR' ? place : `in ${path}`;
      throw new UsageError(`cannot write ${where}: ${cause}`);
    }
  }

  /** Files that could not take their places. */
  get problems(): readonly KeptElsewhere[] {
    return this.#files.problems;
  }

  /** Sentences for the user on what was kept aside or removed. */
  get notes(): readonly string[] {
    return this.#files.notes;
  }

  /** The seed of the last run into a folder. */
  static seedOf(path: string): number | undefined {
    const seed = Number(textIn(join(path, STATE, 'seed')) || NaN);
    return Number.isSafeInteger(seed) ? seed : undefined;
  }

  keepSeed(seed: number): void {
    const file = new OutputFile(join(this.path, STATE, 'seed'));
    file.write(String(seed));
    file.commit();
  }

  writeStudent(result: StudentResult, scales: Scales, setup: ClassSetup): void {
    const files = { ...result.measured?.files, 'index.html': studentPage(result, scales, setup) };
    for (const [name, text] of Object.entries(files)) {
      // Names may come from a shard, and must stay in the student's folder.
      if (/[/\\\n]|^\./.test(result.folder) || /[/\\\n]/.test(name))
        throw new UsageError(`"${result.folder}/${name}" cannot name a file`);
      this.#files.write(`${STUDENTS_FOLDER}/${result.folder}/${name}`, text);
    }
  }

  /** Call it last: it also removes what earlier runs left of students and games that are gone. */
  writeClass(report: ClassReport): void {
    this.#files.write('marks.csv', marksCsv(report));
    this.#files.write('index.html', classPage(report));
    this.#files.write(SIMILAR_PAGE, similarPage(report));
    this.#files.removeStale(STUDENTS_FOLDER);
  }
}
