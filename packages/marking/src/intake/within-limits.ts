// What is copied of a hand-in that is too large to be copied whole.
import { posix } from 'node:path';
import { isCode } from '@robotwar/programs/internal/loading';
import type { GatheredFile } from './gather.ts';
import { HAND_IN_LIMITS } from './limits.ts';
import { byCodeUnits } from './names.ts';

export const isSource = ({ name }: { name: string }): boolean =>
  isCode(name) || /\.(h|hh|hpp|hxx|inl|tpp)$/i.test(name);

interface Selection {
  readonly kept: GatheredFile[];
  readonly tooMany: GatheredFile[];
  readonly tooLarge: GatheredFile[];
}

/** Files of one folder and ending. Generated worlds are one large group, and an agent's table is not. */
function groupsOf(files: readonly GatheredFile[]): GatheredFile[][] {
  const groups = new Map<string, GatheredFile[]>();
  for (const file of files) {
    const key = `${posix.dirname(file.name)}/${posix.extname(file.name)}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(file);
  }
  return [...groups.values()];
}

/** Code comes first, then small groups before large ones, then small files before large ones. */
export function withinLimits(files: readonly GatheredFile[]): Selection {
  const ranked = groupsOf(files)
    .flatMap((group) => group.map((file) => ({ file, crowd: group.length, code: isSource(file) })))
    .sort(
      (a, b) =>
        Number(b.code) - Number(a.code) ||
        a.crowd - b.crowd ||
        a.file.source.size - b.file.source.size ||
        byCodeUnits(a.file.name, b.file.name),
    );
  const selection: Selection = { kept: [], tooMany: [], tooLarge: [] };
  let bytes = 0;
  for (const { file, crowd, code } of ranked) {
    const isHopeless = !code && crowd > HAND_IN_LIMITS.files;
    if (isHopeless || selection.kept.length === HAND_IN_LIMITS.files) {
      selection.tooMany.push(file);
    } else if (bytes + file.source.size > HAND_IN_LIMITS.bytes) {
      selection.tooLarge.push(file);
    } else {
      selection.kept.push(file);
      bytes += file.source.size;
    }
  }
  return selection;
}
