import {
  CHASSIS_FILE_BYTES,
  chassisLimit,
  parseChassisLimit,
  type ChassisLimit,
} from '@robotwar/core/internal/contests';
import { UsageError } from '@robotwar/core/internal/support';
import { builtInEntrant, isCode, namesFile } from '@robotwar/programs/internal/loading';
import { Input } from '@robotwar/programs/internal/system';

/** What `--chassis` names: a built-in type, or a file of limits. */
export function readChassisLimit(word: string): ChassisLimit {
  if (!namesFile(word)) {
    const { typeName, stages } = builtInEntrant(word);
    return chassisLimit(typeName, stages[0]);
  }
  if (isCode(word)) {
    throw new UsageError(
      `--chassis takes a built-in type or a text file of limits, not a robot's code`,
    );
  }
  const input = new Input(word);
  return parseChassisLimit(input.bytes(CHASSIS_FILE_BYTES), input.name);
}
