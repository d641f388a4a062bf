import type { Command } from 'commander';
import { arenaOption, livesOption, teamOption } from '../io/options.ts';

/** What `tournament` and `duel` share, so that a duel can repeat any game of a tournament. */
export interface DuelFlags {
  readonly arena?: string;
  readonly lives?: number;
  readonly team?: number;
  readonly sandbox: boolean;
}

export function addDuelOptions(command: Command): Command {
  return command
    .addOption(arenaOption())
    .addOption(livesOption())
    .addOption(teamOption())
    .option('--sandbox', 'run files metered, without access to your machine', true)
    .option('--no-sandbox', 'run files as ordinary, trusted code');
}
