import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runJson } from './in-process.ts';

export const QUICK = ['--rounds', '4', '--seed', '1', '--jobs', '1'];

export interface Student {
  student: string;
  [field: string]: unknown;
}

export async function mark(cwd: string, download: string, ...words: string[]) {
  const { students } = await runJson(['mark', download, '--out', 'marks', ...QUICK, ...words], {
    cwd,
  });
  return Object.fromEntries(students.map((row: Student) => [row.student, row]));
}

export const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
