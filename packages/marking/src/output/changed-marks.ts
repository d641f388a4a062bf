// A teacher who marks again must hear of marks that have changed, above all by a forgotten option.
import { existsSync, readFileSync } from 'node:fs';
import { counted } from '@robotwar/core/internal/support';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import type { ClassReport } from '../marks/class-report.ts';
import { someOf } from '../marks/words.ts';
import { writeWhole } from './own-files.ts';

/** Compares with the marks that `path` holds, and keeps the new ones there. */
export function noteChangedMarks(path: string, { setup, rows }: ClassReport): string[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  const before = new Map(lines.map((line) => line.split('/') as [string, string]));
  const settings = fingerprintOf([setup.task, setup.allowPrograms, setup.simulators]);
  const marks = rows.map(({ folder, mark }) => [folder, String(mark ?? 'none')] as const);
  writeWhole(path, [settings, ...marks.map((pair) => pair.join('/'))].join('\n'));
  const changes = marks.flatMap(([folder, mark], at) => {
    const old = before.get(folder) ?? mark;
    return old === mark ? [] : `${rows[at]!.label} (${old} to ${mark})`;
  });
  if (changes.length === 0) return [];
  const count = counted(changes.length, 'mark has', 'marks have');
  const cause =
    lines[0] === settings
      ? ''
      : ' That run had other settings. Options are not remembered, so give all of them every time.';
  return [`${count} changed since the last run into this folder: ${someOf(changes)}.${cause}`];
}
