import { DEFAULT_ROUNDS, pairingCount } from '@robotwar/core/internal/contests';
import { describeChassis } from '@robotwar/core/internal/engine';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import type { Command } from 'commander';
import { addBatchOptions, batchSeed, type BatchOptions } from '../batch/batch-options.ts';
import { fingerprintOf } from '../batch/fingerprint.ts';
import { UsageError } from '../io/errors.ts';
import { examplesHelp, wholeBetween } from '../io/options.ts';
import { admit } from '../tournament/admission.ts';
import { readArena } from '../tournament/arena.ts';
import { addDuelOptions, type DuelOptions } from '../tournament/duel-options.ts';
import { entrantNames } from '../tournament/entrant-names.ts';
import type { Entrant } from '../tournament/entrants.ts';
import { tournamentBatch } from '../tournament/tournament-batch.ts';
import type { TournamentSetup } from '../tournament/tournament-setup.ts';

interface TournamentOptions extends DuelOptions, BatchOptions {
  readonly rounds: number;
  readonly chassis?: string;
}

const MOST_ENTRANTS = 200;
const MOST_ROUNDS = 100_000;

function chassisInWords({ stages: [first, ...upgrades] }: Entrant): string {
  const later = upgrades.map((upgrade) => `; then ${upgrade.name}`).join('');
  return describeChassis(first!) + later;
}

async function tournament(words: string[], options: TournamentOptions): Promise<void> {
  const { rounds, sandbox, lives = DEFAULT_LIVES } = options;
  const seed = batchSeed(options);
  const { entrants, leftOut, files } = await admit(words, options);
  if (entrants.length < 2 && leftOut.length > 0) {
    throw new UsageError('too few entrants are left to play: see the messages above');
  }
  if (entrants.length < 2 || entrants.length > MOST_ENTRANTS) {
    throw new UsageError(
      `a tournament takes 2 to ${MOST_ENTRANTS} entrants, and this one has ${entrants.length}`,
    );
  }
  const names = entrantNames(entrants);
  const setup: TournamentSetup = {
    seed,
    lives,
    arena: readArena(options.arena, entrants),
    arenaFile: options.arena ?? null,
    sandbox,
    entrants: entrants.map((entrant, index) => ({
      name: names[index]!,
      argument: entrant.argument,
      chassis: chassisInWords(entrant),
      code: fingerprintOf([...(entrant.file?.robots.sources.values() ?? [])]),
    })),
    leftOut,
  };
  const total = rounds * pairingCount(entrants.length);
  const inputs = options.arena === undefined ? files : [...files, options.arena];
  const { runBatch } = await import('../batch/run-batch.ts');
  await runBatch(tournamentBatch, { setup, local: null, total, inputs }, options);
}

export function addTournament(program: Command): void {
  const command = program
    .command('tournament')
    .description('rank robot types in duels, and tell whether one is better')
    .argument('<entrants...>', "each a built-in type's name, a file, FILE:TYPE or a folder")
    .option(
      '--rounds <n>',
      'pairs of games for every two entrants',
      wholeBetween(1, MOST_ROUNDS),
      DEFAULT_ROUNDS,
    )
    .option('--chassis <type>', 'admit no entrant that is stronger than this built-in type')
    .option('--csv <file>', 'also write the standings as CSV');
  addBatchOptions(addDuelOptions(command))
    .addHelpText(
      'after',
      examplesHelp({
        'tournament Mine.ts RoboCop': 'is mine better?',
        'tournament v2.ts v1.ts --rounds 1000': 'tell a small difference',
        'tournament submissions --chassis RoboCop --csv marks.csv': 'a whole class, on equal terms',
      }),
    )
    .action(tournament);
}
