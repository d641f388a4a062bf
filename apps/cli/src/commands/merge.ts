import type { Command } from 'commander';
import type { MergeOptions } from '../batch/merge-shards.ts';
import { examplesHelp, jsonOption } from '../io/options.ts';
import { loadMergeable } from './batch-kinds.ts';

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description('join the shards of odds, tournament, wumpus eval or mark, and print the result')
    .argument('<files...>', 'the files that --out wrote, in any order')
    .option('--csv <file>', 'also write the standings or the marks as CSV')
    .option('--out <dir>', "write a class's gradebook and feedback into this folder")
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examplesHelp({
        'odds battle.txt --seed 1 --shard 1/2 --out part1.json': 'first play each shard, anywhere',
        'merge part1.json part2.json': 'then print what one run would have printed',
      }),
    )
    .action(async (paths: string[], options: MergeOptions) => {
      const { mergeShards } = await import('../batch/merge-shards.ts');
      await mergeShards(paths, options, loadMergeable);
    });
}
