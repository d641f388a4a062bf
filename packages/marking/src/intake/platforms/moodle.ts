import type { Claim } from './claim.ts';

/** Only those who are in no group of a group assignment have no number. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_(?:file|onlinetext)(?:_(.*))?$/s;

export function moodleClaim(top: string): Claim | undefined {
  const [, student, number, file] = MOODLE.exec(top) ?? [];
  if (student === undefined) return undefined;
  const key = `Moodle ${number} ${student}`;
  const id = number === undefined ? null : Number(number);
  return { layout: 'Moodle', key, student, id, name: file || undefined, order: 0 };
}
