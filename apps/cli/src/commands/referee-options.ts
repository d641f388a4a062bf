import { parseEdition, parseReading } from '@robotwar/core/internal/referee';
import type { Command } from 'commander';

/** The options that `referee` and `mark --simulators` share. */
export function addRefereeOptions(command: Command): Command {
  return command
    .option(
      '--edition <year>',
      '2024 or 2025 (default: the one that a simulator plays)',
      parseEdition,
    )
    .option('--reading <answers>', 'accept only this reading: step=round,lives=3', parseReading);
}
