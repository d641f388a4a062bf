import { DEFAULT_ROUNDS, LARGEST_MELEE, pairingCount } from '@robotwar/core/internal/contests';
import { describeChassis } from '@robotwar/core/internal/engine';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { UsageError } from '@robotwar/core/internal/support';
import { readArena, readChassisLimit } from '@robotwar/marking/internal/settings';
import type { Entrant } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { Option, type Command } from 'commander';
import { addBatchOptions, batchSeed, type BatchOptions } from '../batch/batch-options.ts';
import { collect, examplesHelp, wholeBetween } from '../io/options.ts';
import { admit, MOST_ENTRANTS } from '../tournament/admission.ts';
import { addDuelOptions, type DuelFlags } from '../tournament/duel-options.ts';
import { entrantNames } from '../tournament/entrant-names.ts';
import { meleeBatch } from '../tournament/melee-batch.ts';
import { tournamentBatch } from '../tournament/tournament-batch.ts';
import type { TournamentSetup } from '../tournament/tournament-setup.ts';

interface TournamentOptions extends DuelFlags, BatchOptions {
  readonly rounds?: number;
  readonly against?: readonly string[];
  readonly untilDecided?: boolean;
  readonly melee?: number;
  readonly chassis?: string;
}

const MOST_ROUNDS = 100_000;
const ROUNDS_UNTIL_DECIDED = 2000;

function chassisInWords({ stages: [first, ...upgrades] }: Entrant): string {
  const later = upgrades.map((upgrade) => `; then ${upgrade.name}`).join('');
  return describeChassis(first!) + later;
}

async function tournament(words: string[], options: TournamentOptions): Promise<void> {
  const { melee, chassis, arena, team, sandbox, untilDecided, lives = DEFAULT_LIVES } = options;
  const { rounds = untilDecided ? ROUNDS_UNTIL_DECIDED : DEFAULT_ROUNDS } = options;
  const seed = batchSeed(options);
  const limit = chassis === undefined ? undefined : readChassisLimit(chassis);
  const { entrants: ranked, leftOut, files } = await admit(words, { sandbox, limit });
  const fixed = await admit(options.against ?? [], { sandbox });
  if (fixed.leftOut.length > 0)
    throw new UsageError('an opponent cannot play: see the messages above');
  const entrants = [...ranked, ...fixed.entrants];
  const plan = { opponents: fixed.entrants.length || undefined, untilDecided };
  const fewest = melee === undefined && !plan.opponents ? 2 : 1;
  if (ranked.length < fewest && leftOut.length > 0) {
    throw new UsageError('too few entrants are left to play: see the messages above');
  }
  if (ranked.length < fewest || ranked.length > MOST_ENTRANTS) {
    throw new UsageError(
      `a tournament takes ${fewest} to ${MOST_ENTRANTS} entrants, and this one has ${ranked.length}`,
    );
  }
  if (untilDecided && entrants.length !== 2)
    throw new UsageError(`--until-decided compares two robots, and here are ${entrants.length}`);
  const names = entrantNames(entrants);
  const setup: TournamentSetup = {
    seed,
    lives,
    team,
    lookReach: limit?.lookReach,
    arena: readArena(arena, entrants, melee ?? 2, team),
    arenaFile: arena ?? null,
    sandbox,
    entrants: entrants.map((entrant, index) => ({
      name: names[index]!,
      argument: entrant.argument,
      chassis: chassisInWords(entrant),
      code: fingerprintOf([...(entrant.file?.robots.sources.values() ?? [])]),
    })),
    leftOut,
    ...plan,
  };
  const inputs = [
    ...files,
    ...fixed.files,
    ...[arena, chassis].filter((path) => path !== undefined),
  ];
  const images = new Map(
    entrants.flatMap(({ file }) =>
      file?.robots.image ? [[file.path, file.robots.image] as const] : [],
    ),
  );
  const { runBatch } = await import('../batch/run-batch.ts');
  if (melee === undefined) {
    const total = rounds * pairingCount(entrants.length, plan);
    return runBatch(tournamentBatch, { setup, local: images, total, inputs }, options);
  }
  const batch = { setup: { ...setup, size: melee }, local: images, total: rounds, inputs };
  return runBatch(meleeBatch, batch, options);
}

export function addTournament(program: Command): void {
  const command = program
    .command('tournament')
    .description('rank robot types in duels or melees, and tell whether one is better')
    .argument('<entrants...>', "each a built-in type's name, a file, FILE:TYPE or a folder")
    .option(
      '--rounds <n>',
      `pairs of games for every two entrants, or draws of a melee (default: ${DEFAULT_ROUNDS})`,
      wholeBetween(1, MOST_ROUNDS),
    )
    .addOption(
      new Option(
        '--against <opponent>',
        'each entrant plays only these, on the same seeds (repeatable)',
      )
        .argParser(collect)
        .conflicts('melee'),
    )
    .addOption(
      new Option(
        '--until-decided',
        `stop once it is clear which of two is better; --rounds is then the most (default: ${ROUNDS_UNTIL_DECIDED})`,
      ).conflicts(['melee', 'shard']),
    )
    .option(
      '--melee <n>',
      'play games of n robots, in which upgrades matter',
      wholeBetween(2, LARGEST_MELEE),
    )
    .option(
      '--chassis <limit>',
      'admit no entrant that is stronger than this built-in type or file of limits',
    )
    .option('--csv <file>', 'also write the standings as CSV');
  addBatchOptions(addDuelOptions(command))
    .addHelpText(
      'after',
      examplesHelp({
        'tournament Mine.ts RoboCop': 'is mine better?',
        'tournament v2.ts v1.ts --until-decided': 'play until the answer is clear',
        'tournament versions --against Hunter': 'many versions against one opponent',
        'tournament Mine.ts GenericRobot --melee 6': 'three of each in every game',
        'tournament Mine.ts Seeker --team 3 --arena example:forts': 'three a side, between walls',
        'tournament robots --chassis RoboCop --csv standings.csv': 'a whole folder, on equal terms',
      }),
    )
    .action(tournament);
}
