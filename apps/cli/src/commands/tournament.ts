import { DEFAULT_ROUNDS, LARGEST_MELEE, pairingCount } from '@robotwar/core/internal/contests';
import { describeChassis } from '@robotwar/core/internal/engine';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { UsageError } from '@robotwar/core/internal/support';
import { readArena, readChassisLimit } from '@robotwar/marking/internal/settings';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { batchSeed, type BatchOptions } from '../batch/batch.ts';
import { runBatch } from '../batch/run-batch.ts';
import { admit, MOST_ENTRANTS } from '../tournament/admission.ts';
import { meleeBatch, tournamentBatch } from '../tournament/batches.ts';
import { entrantNames, type GameOptions } from '../tournament/open-duel.ts';
import type { TournamentSetup } from '../tournament/report.ts';
import type { CommandDefinition } from './definition.ts';
import { BATCH_OPTIONS, repeatable, wholeNumber } from './options.ts';

interface TournamentOptions extends GameOptions, BatchOptions {
  readonly rounds?: number;
  readonly against?: readonly string[];
  readonly untilDecided?: boolean;
  readonly melee?: number;
  readonly chassis?: string;
}

const MOST_ROUNDS = 100_000;
const ROUNDS_UNTIL_DECIDED = 2000;

async function play(words: string[], options: TournamentOptions): Promise<void> {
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
  if (ranked.length < fewest && leftOut.length > 0)
    throw new UsageError('too few entrants are left to play: see the messages above');
  if (ranked.length < fewest || ranked.length > MOST_ENTRANTS) {
    const range = `${fewest} to ${MOST_ENTRANTS} entrants`;
    throw new UsageError(`a tournament takes ${range}, and this one has ${ranked.length}`);
  }
  if (untilDecided && entrants.length !== 2)
    throw new UsageError(`--until-decided compares two robots, but you gave ${entrants.length}`);
  const names = entrantNames(entrants);
  const setup: TournamentSetup = {
    seed,
    lives,
    team,
    lookReach: limit?.lookReach,
    arena: readArena(arena, entrants, melee ?? 2, team),
    arenaFile: arena ?? null,
    sandbox,
    entrants: entrants.map(({ argument, file, stages: [first, ...upgrades] }, index) => ({
      name: names[index]!,
      argument,
      chassis: [describeChassis(first!), ...upgrades.map(({ name }) => name)].join('; then '),
      code: fingerprintOf([...(file?.robots.sources.values() ?? [])]),
    })),
    leftOut,
    ...plan,
  };
  const inputs = [...files, ...fixed.files, arena, chassis].filter((path) => path !== undefined);
  const local = new Map(
    entrants.flatMap(({ file }) => (file?.robots.image ? [[file.path, file.robots.image]] : [])),
  );
  const total = melee ? rounds : rounds * pairingCount(entrants.length, plan);
  const batch = melee ? meleeBatch({ ...setup, size: melee }) : tournamentBatch(setup);
  await runBatch(batch, { local, total, inputs }, options);
}

export const tournament: CommandDefinition = {
  description: 'Rank robots in duels or melees, and tell whether one is better than another.',
  arguments: {
    '<entrants...>': "Each is a built-in type's name, a file, FILE:TYPE or a folder of files.",
  },
  options: {
    '--rounds <n>': wholeNumber(
      [1, MOST_ROUNDS],
      `Every two entrants play n pairs of games. In a melee, a round is one random draw of opponents. The default is ${DEFAULT_ROUNDS}.`,
    ),
    '--against <opponent>': {
      ...repeatable('Every entrant plays only this opponent, on the same seeds.'),
      conflicts: ['melee'],
    },
    '--until-decided': {
      help: `Stop as soon as it is clear which of two robots is better. --rounds is then the upper limit, and its default is ${ROUNDS_UNTIL_DECIDED}.`,
      conflicts: ['melee', 'shard'],
    },
    '--melee <n>': wholeNumber([2, LARGEST_MELEE], 'Play games of n robots instead of duels.'),
    '--chassis <limit>': 'Leave out entrants stronger than this built-in type or file of limits.',
  },
  shared: ['arena', 'lives', 'team', 'no-sandbox', 'sandbox', 'csv', ...BATCH_OPTIONS],
  examples: {
    'tournament Mine.ts RoboCop': 'Find out whether your robot is better than RoboCop.',
    'tournament v2.ts v1.ts --until-decided': 'Play until the answer is clear.',
    'tournament versions --against Hunter': 'Test a folder of versions against one opponent.',
    'tournament Mine.ts GenericRobot --melee 6': 'Put three of each into every game.',
    'tournament Mine.ts Seeker --team 3 --arena example:forts': 'Play in teams, between walls.',
    'tournament robots --chassis RoboCop --csv standings.csv': 'Rank a folder, with equal limits.',
  },
  action: play,
};
