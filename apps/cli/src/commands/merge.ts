import type { Command } from 'commander';
import { examplesHelp, jsonOption } from '../io/options.ts';
import { loadKind } from './batch-kinds.ts';

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description('join the shards of odds, tournament or wumpus eval, and print the result')
    .argument('<files...>', 'the files that --out wrote, in any order')
    .option('--csv <file>', "also write a tournament's standings as CSV")
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examplesHelp({
        'odds battle.txt --seed 1 --shard 1/2 --out part1.json': 'first play each shard, anywhere',
        'merge part1.json part2.json': 'then print what one run would have printed',
      }),
    )
    .action(async (paths: string[], options: { json?: boolean; csv?: string }) => {
      const { mergeShards } = await import('../batch/merge-shards.ts');
      await mergeShards(paths, options, loadKind);
    });
}
