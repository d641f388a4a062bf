import { UsageError } from '@robotwar/core/internal/support';
import { printAndCommit, refuseOverwrites } from '@robotwar/programs/internal/system';
import type { BatchOptions, Mergeable } from '../batch/batch.ts';
import { expandPattern, readAllShards } from '../batch/merge-shards.ts';
import { openOutput } from '../io/output.ts';
import { SHARD_KINDS } from './batch-kinds.ts';
import type { CommandDefinition } from './definition.ts';

export const merge: CommandDefinition = {
  description: 'Join the shards of odds, tournament, wumpus eval or mark, and print the result.',
  arguments: { '<files...>': 'The files that --out wrote, in any order.' },
  options: { '--out <dir>': "Write a class's gradebook and feedback into this folder." },
  shared: ['csv', 'json'],
  examples: {
    'odds battle.txt --seed 1 --shard 1/2 --out part1.json': 'First play each of the shards.',
    'merge part1.json part2.json': 'Then print what a single run would have printed.',
  },
  async action(words: string[], { json, csv, out }: BatchOptions) {
    const paths = words.flatMap(expandPattern);
    refuseOverwrites(paths, { '--csv': csv, '--out': out });
    const shards = readAllShards(paths);
    const { kind, setup } = shards[0]!;
    const run: Mergeable = (await SHARD_KINDS[kind]())(setup as never);
    if (csv !== undefined && !run.csv)
      throw new UsageError(`--csv is for tournaments and marks, not for ${kind}`);
    if (out !== undefined && kind !== 'mark')
      throw new UsageError(`--out is for marks, not for ${kind}`);
    const tally = run.experiment.empty();
    for (const shard of shards) run.experiment.add(tally, shard.tally);
    const file = openOutput(csv);
    file?.write(run.csv!(tally));
    const seconds = shards.reduce((sum, shard) => sum + shard.seconds, 0);
    await printAndCommit(() => run.report(tally, { json, seconds, out }), [file]);
  },
};
