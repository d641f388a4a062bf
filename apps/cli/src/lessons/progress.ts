// What the lessons keep in the learner's folder: which are passed, and the last games worth seeing.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OutputFile } from '@robotwar/programs/internal/system';
import { printMessage } from '../io/output.ts';

const FOLDER = '.robotwar';
const PROGRESS = 'lessons.json';

/** Returns the file's path. A folder that cannot be written costs a warning, not the result. */
export function keepFile(name: string, text: string): string {
  const path = join(FOLDER, name);
  try {
    mkdirSync(FOLDER, { recursive: true });
    const file = new OutputFile(path);
    file.write(text);
    file.commit();
  } catch (error) {
    printMessage(`warning: ${path} could not be saved: ${(error as Error).message}`);
  }
  return path;
}

export function passedLessons(): Set<string> {
  try {
    return new Set(JSON.parse(readFileSync(join(FOLDER, PROGRESS), 'utf8')).passed);
  } catch {
    return new Set();
  }
}

export function notePassed(name: string): void {
  keepFile(PROGRESS, `${JSON.stringify({ version: 1, passed: [...passedLessons().add(name)] })}\n`);
}
