// What is copied of a hand-in that is too large to be copied whole.
import { posix } from 'node:path';
import { isSource } from './clutter.ts';
import type { GatheredFile } from './gather.ts';
import { HAND_IN_LIMITS } from './limits.ts';
import { byCodeUnits } from './names.ts';

type Selection = Record<'kept' | 'tooMany' | 'tooLarge', GatheredFile[]>;

/** Files of one folder and ending. Generated worlds are one large group, and an agent's table is not. */
const groupOf = ({ name }: GatheredFile): string => `${posix.dirname(name)}/${posix.extname(name)}`;

/** Code comes first, then small groups before large ones, then small files before large ones. */
export function withinLimits(files: readonly GatheredFile[]): Selection {
  const crowds = new Map<string, number>();
  for (const group of files.map(groupOf)) crowds.set(group, (crowds.get(group) ?? 0) + 1);
  const ranked = files
    .map((file) => ({ file, crowd: crowds.get(groupOf(file))!, isData: !isSource(file.name) }))
    .sort(
      (a, b) =>
        Number(a.isData) - Number(b.isData) ||
        a.crowd - b.crowd ||
        a.file.entry.size - b.file.entry.size ||
        byCodeUnits(a.file.name, b.file.name),
    );
  const { kept, tooMany, tooLarge }: Selection = { kept: [], tooMany: [], tooLarge: [] };
  let room = HAND_IN_LIMITS.bytes;
  for (const { file, crowd, isData } of ranked) {
    const isHopeless = isData && crowd > HAND_IN_LIMITS.files;
    if (isHopeless || kept.length === HAND_IN_LIMITS.files) tooMany.push(file);
    else if (file.entry.size > room) tooLarge.push(file);
    else {
      kept.push(file);
      room -= file.entry.size;
    }
  }
  return { kept, tooMany, tooLarge };
}
