import { UsageError } from '@robotwar/core/internal/support';

/** The seconds that `ROBOTWAR_TIMEOUT` gives users' code for an answer, if it is set. */
export function chosenTimeout(): number | undefined {
  if (!process.env.ROBOTWAR_TIMEOUT) return undefined;
  const seconds = Number(process.env.ROBOTWAR_TIMEOUT);
  if (seconds > 0 && seconds <= 86_400) return seconds;
  throw new UsageError('ROBOTWAR_TIMEOUT is a number of seconds, above 0 and up to 86400');
}
