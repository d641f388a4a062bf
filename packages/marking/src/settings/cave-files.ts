import { counted, UsageError } from '@robotwar/core/internal/support';
import { Input } from '@robotwar/programs/internal/system';
import { parseWorlds, type RulesName, type WorldFile } from '@robotwar/wumpus';
import { MAX_WORLD_FILE_BYTES } from '@robotwar/wumpus/internal/formats';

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
