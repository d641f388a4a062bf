import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { inputError } from '@robotwar/core/internal/support';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import type { Command } from 'commander';
import { addBatchOptions, batchSeed, type BatchOptions } from '../batch/batch-options.ts';
import {
  addRobotFileOptions,
  openBattleSource,
  type BattleSourceOptions,
} from '../battle/battle-source.ts';
import { oddsBatch } from '../battle/odds-batch.ts';
import { noteLastingVariables } from '../io/lasting-note.ts';
import { examplesHelp, livesOption, wholeBetween } from '../io/options.ts';

interface OddsOptions extends BattleSourceOptions, BatchOptions {
  readonly battles: number;
}

async function odds(path: string, options: OddsOptions): Promise<void> {
  const { battles, lives = DEFAULT_LIVES, robot = [], sandbox = false } = options;
  const source = await openBattleSource(path, options);
  if (source.kind === 'replay') {
    throw inputError(source.name, 'this is a replay of one battle', 'odds needs a scenario');
  }
  await source.robots.dispose();
  const { scenario, robots } = source;
  if (!sandbox) await noteLastingVariables(robots.sources);
  const code = fingerprintOf([...robots.sources.values()]);
  const setup = { scenario, seed: batchSeed(options), lives, sandbox, code };
  const inputs = [path, ...robots.sources.keys()];
  const local = { robotFiles: robot };
  const { runBatch } = await import('../batch/run-batch.ts');
  await runBatch(oddsBatch, { setup, local, total: battles, inputs }, options);
}

export function addOdds(program: Command): void {
  const command = program
    .command('odds')
    .description("play many battles and show each robot's chances")
    .argument('<file>', 'a scenario; - reads standard input')
    .option('--battles <n>', 'how many battles', wholeBetween(1, 1_000_000_000), 1000)
    .addOption(livesOption());
  addBatchOptions(addRobotFileOptions(command))
    .addHelpText(
      'after',
      examplesHelp({
        'odds battle.txt': 'chances from 1,000 battles',
        'odds battle.txt --battles 100000 --seed 1': 'narrower intervals, the same every time',
      }),
    )
    .action(odds);
}
