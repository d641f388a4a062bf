// The names under which Moodle and Canvas take feedback back. Both split a name at each "_".
import { shorten } from '@robotwar/core/internal/support';
import type { HandIn } from '../intake/layouts.ts';

const LONGEST_NAME = 80;

/** Moodle reads the number and the two words after it. */
export function moodleFolder(student: string, id: number): string {
  const name = shorten(student, LONGEST_NAME).replace(/[\p{Cc}_/\\<>:"|?*]/gu, ' ');
  return `${name}_${id}_assignsubmission_file_/`;
}

/**
 * Canvas takes the first two numbers for the student's and an upload's, and makes a comment of each
 * file. So it gets the page alone, and nothing for a student who uploaded no file.
 */
export function canvasPage({ layout, student, id, uploads }: HandIn): string | null {
  const upload = Math.max(0, ...uploads.map(({ order }) => order));
  if (layout !== 'Canvas' || upload === 0) return null;
  const name = student.replace(/[^\p{L}\p{N}]/gu, '').replace(/^\d*$/, 'group$&');
  return `${id === null ? student : `${name}_${id}`}_${upload}_feedback.html`;
}
