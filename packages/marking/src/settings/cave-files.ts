import { counted, UsageError } from '@robotwar/core/internal/support';
import { Input } from '@robotwar/programs/internal/system';
import { parseWorlds, type RulesName, type Size, type WorldFile } from '@robotwar/wumpus';
import { MAX_WORLD_FILE_BYTES } from '@robotwar/wumpus/internal/formats';
import { MAX_SIDE, MIN_SIDE } from '@robotwar/wumpus/internal/game';

export interface ReadCave extends WorldFile {
  readonly file: string;
  /** Its number from 1, if the file holds several. */
  readonly cave?: number;
}

/** The caves of a file, or only the one with the number `cave`. */
export function readCaves(
  path: string,
  { rules, cave }: { rules?: RulesName; cave?: number },
): ReadCave[] {
  const input = new Input(path);
  const file = input.name;
  const caves = parseWorlds(input.bytes(MAX_WORLD_FILE_BYTES), { file, rules }).map(
    (each, index, all) => ({ ...each, file, ...(all.length > 1 && { cave: index + 1 }) }),
  );
  if (cave === undefined) return caves;
  if (cave <= caves.length) return [caves[cave - 1]!];
  throw new UsageError(`there is no cave ${cave}: ${file} holds ${counted(caves.length, 'cave')}`);
}

export function checkSizeOption({ size }: { size?: Size }, hasFiles: boolean): void {
  if (!size) return;
  if (hasFiles) throw new UsageError('--size is for random caves: a file has its own size');
  if ([size.width, size.height].some((side) => side < MIN_SIDE || side > MAX_SIDE)) {
    throw new UsageError(`--size takes ${MIN_SIDE} to ${MAX_SIDE} cells each way`);
  }
}
