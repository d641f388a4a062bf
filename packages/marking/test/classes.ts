import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { markClass, type MarkOptions } from '@robotwar/marking';
import { expect } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { heirOf, type Files } from './downloads.ts';

export const HUNTER = heirOf('Hunter');
export const IDLER = heirOf('RoboCop', 'onFire() {}', 'Idler');
export const SCRIPT = `${IDLER}\nconsole.log('a practice match against', Idler.name);`;
export const OWN_IDEA = `onMove() {
  const far = this.view.free.filter((cell) => cell.dx * this.x + cell.dy > 3);
  if (far.length > 9) { this.move(far[1].dx, far[1].dy); this.say('bye'); }
}`;

/** Short games, and baselines that need none. */
export const QUICK = { game: 'robots', rounds: 4, seed: 1, jobs: 1 } as const;
export const PLAIN = { against: ['RoboCop'], zero: '0', full: '100%' } as const;

export async function markRows(path: string, options: Partial<MarkOptions> = {}) {
  const { students } = await markClass(path, { ...QUICK, ...options });
  return Object.fromEntries(students.map((row) => [row.student, row]));
}

/** A plain download, with a folder for each student. */
export function classOf(students: Record<string, Files>) {
  const files = Object.entries(students).flatMap(([student, own]) =>
    Object.entries(own).map(([name, content]) => [`class/${student}/${name}`, content]),
  );
  return join(folderWith(Object.fromEntries(files)), 'class');
}

export const said = (words: string) => expect.arrayContaining([expect.stringContaining(words)]);

/** Marks the folder's `class` with a cache, and counts the results in that. */
export function markerIn(folder: string) {
  const cache = join(folder, 'cache');
  return async (options: Partial<MarkOptions>) => {
    const marks = await markClass(join(folder, 'class'), { ...QUICK, ...PLAIN, cache, ...options });
    return { ...marks, kept: readdirSync(cache).length };
  };
}
