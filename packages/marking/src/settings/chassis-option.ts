import {
  CHASSIS_FILE_BYTES,
  chassisLimit,
  parseChassisLimit,
  type ChassisLimit,
} from '@robotwar/core/internal/contests';
import { UsageError } from '@robotwar/core/internal/support';
import { builtInEntrant, isCode, namesFile } from '@robotwar/programs/internal/loading';
import { Input } from '@robotwar/programs/internal/system';

export function readChassisFile(word: string): Uint8Array {
  // This throws for a word that is neither a type nor a file.
  if (!namesFile(word)) builtInEntrant(word);
  if (!isCode(word)) return new Input(word).bytes(CHASSIS_FILE_BYTES);
  throw new UsageError(
    "--chassis takes a built-in type or a text file of limits, not a robot's code",
  );
}

/** What `--chassis` names: a built-in type, or a file of limits. */
export function readChassisLimit(word: string): ChassisLimit {
  if (namesFile(word)) return parseChassisLimit(readChassisFile(word), new Input(word).name);
  const { typeName, stages } = builtInEntrant(word);
  return chassisLimit(typeName, stages[0]);
}
