import type { Claim } from './claim.ts';

const MOODLE = /^(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$/s;

export function moodleClaim(top: string): Claim | undefined {
  const [, student, number, file] = MOODLE.exec(top) ?? [];
  if (student === undefined) return undefined;
  const key = `Moodle ${number} ${student}`;
  return { layout: 'Moodle', key, student, id: Number(number), name: file || undefined };
}
