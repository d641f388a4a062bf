import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { printable, UsageError } from '@robotwar/core/internal/support';
import {
  fileErrorCause,
  fingerprintOf,
  freeNameBeside,
  KeptElsewhere,
  OutputFile,
} from '@robotwar/programs/internal/system';
import { marksCsv } from '../gradebook/marks-table.ts';
import type { ClassReport } from '../marks/class-report.ts';
import type { ClassSetup, Scales, StudentResult } from '../marks/results.ts';
import { classPage, STUDENTS_FOLDER } from '../reports/class-page.ts';
import { studentPage } from '../reports/student-page.ts';

const STATE = '.robotwar';

const textIn = (path: string): string | undefined =>
  fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : undefined;

/** What `--out` names. It replaces and removes only files that it wrote, and nobody has changed. */
export class OutputFolder {
  readonly cacheFolder: string;
  /** Files that could not take their places. */
  readonly problems: KeptElsewhere[] = [];
  /** The fingerprints of all that was ever written here. */
  readonly #ours: Set<string>;
  readonly #written = new Set<string>();

  constructor(readonly path: string) {
    this.cacheFolder = this.#state('results');
    try {
      fs.mkdirSync(this.#state(''), { recursive: true });
      fs.accessSync(path, fs.constants.W_OK);
      this.#ours = new Set(textIn(this.#state('written'))?.split('\n'));
    } catch (error) {
      throw new UsageError(`cannot write in ${path}: ${fileErrorCause(error)}`);
    }
  }

  /** The seed of the last run into a folder. */
  static seedOf(path: string): number | undefined {
    const seed = Number(textIn(join(path, STATE, 'seed')) || NaN);
    return Number.isSafeInteger(seed) ? seed : undefined;
  }

  keepSeed(seed: number): void {
    fs.writeFileSync(this.#state('seed'), String(seed));
  }

  writeStudent(result: StudentResult, scales: Scales, setup: ClassSetup): void {
    const files = { ...result.measured?.files, 'index.html': studentPage(result, scales, setup) };
    for (const [name, text] of Object.entries(files)) {
      // Names may come from a shard, and must stay in the student's folder.
      if (/[/\\]|^\./.test(result.folder) || /[/\\]/.test(name))
        throw new UsageError(`"${result.folder}/${name}" cannot name a file`);
      this.#write(join(this.path, STUDENTS_FOLDER, result.folder, name), text);
    }
  }

  /** Call it last: it also removes what earlier runs left of students and games that are gone. */
  writeClass(report: ClassReport): void {
    this.#write(join(this.path, 'marks.csv'), marksCsv(report));
    this.#write(join(this.path, 'index.html'), classPage(report));
    const students = join(this.path, STUDENTS_FOLDER);
    for (const student of fs.readdirSync(students, { withFileTypes: true })) {
      if (student.isDirectory()) this.#removeStale(join(students, student.name));
    }
  }

  #state(name: string): string {
    return join(this.path, STATE, name);
  }

  #removeStale(folder: string): void {
    for (const file of fs.readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, file.name);
      // By identity, since on some disks two spellings are one file.
      if (!file.isFile() || this.#written.has(fs.realpathSync.native(path))) continue;
      if (this.#ours.has(fingerprintOf(textIn(path)))) fs.rmSync(path);
    }
    if (fs.readdirSync(folder).length > 0) return;
    fs.rmdirSync(folder);
    console.error(
      printable(`note: ${folder} is removed, as that student is no longer in the download.`),
    );
  }

  #write(path: string, text: string): void {
    fs.mkdirSync(dirname(path), { recursive: true });
    const old = textIn(path);
    try {
      if (old !== text)
        this.#replace(path, text, old !== undefined && !this.#ours.has(fingerprintOf(old)));
      this.#written.add(fs.realpathSync.native(path));
    } catch (error) {
      if (!(error instanceof KeptElsewhere)) throw error;
      this.problems.push(error);
      for (const each of [path, error.path]) this.#written.add(fs.realpathSync.native(each));
    }
  }

  #replace(path: string, text: string, isEdited: boolean): void {
    if (isEdited) {
      const kept = freeNameBeside(path.replace(/\.\w+$/, '-edited$&'), 1);
      fs.copyFileSync(path, kept, fs.constants.COPYFILE_EXCL);
      console.error(
        printable(`note: ${path} was changed by hand, and that version is kept as ${kept}.`),
      );
    }
    fs.appendFileSync(this.#state('written'), `${fingerprintOf(text)}\n`);
    const file = new OutputFile(path);
    file.write(text);
    file.commit();
  }
}
