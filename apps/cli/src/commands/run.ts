import { UsageError } from '@robotwar/core/internal/support';
import { commandLine, refuseOverwrites } from '@robotwar/programs/internal/system';
import type { Command } from 'commander';
import {
  addBattleSource,
  openBattleSource,
  refuseChangesToReplay,
  repeatCommand,
  type BattleSourceOptions,
} from '../battle/battle-source.ts';
import { addOutputOptions, printBattle, type OutputOptions } from '../battle/print-battle.ts';
import { verdictOf } from '../battle/referee-report.ts';
import { printDiagnostics } from '../io/errors.ts';
import { drawSeed, examplesHelp } from '../io/options.ts';
import { print } from '../io/stdout.ts';

interface RunOptions extends BattleSourceOptions, OutputOptions {}

export async function run(path: string, options: RunOptions): Promise<void> {
  const { log, replay, trace, json } = options;
  const source = await openBattleSource(path, options);
  const robots = source.kind === 'scenario' ? source.robots : undefined;
  try {
    const inputs = [path, ...(options.robot ?? []), ...(robots?.sources.keys() ?? [])];
    refuseOverwrites(inputs, { '--log': log, '--replay': replay, '--trace': trace });
    const report = source.kind === 'replay' ? source.report : undefined;
    if (report && (replay ?? trace) !== undefined)
      throw new UsageError(
        `${source.name} is a trace: keep that file, which run and watch open as it is`,
      );
    if (source.kind === 'replay') refuseChangesToReplay(source, options);
    const record =
      source.kind === 'replay' ? source.replay : source.newBattle(options.seed ?? drawSeed());
    const result = await printBattle(record, options);
    if (result === undefined) return;
    if (report && !json)
      await print(`\n${verdictOf(report)} More: ${commandLine(['referee', path])}\n`);
    if (source.kind === 'replay') printDiagnostics(source.name, source.replay.warnings);
    else if (!json && options.seed === undefined) {
      await print(`\nRepeat this battle: ${repeatCommand('run', path, result.seed, options)}\n`);
    }
  } finally {
    await robots?.dispose();
  }
}

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('play one battle of a scenario, or print a saved one');
  addOutputOptions(addBattleSource(command))
    .addHelpText(
      'after',
      examplesHelp({
        'run battle.txt --seed 7': 'the same battle every time',
        'run example:demo --show kills': 'only kills, upgrades and re-entries',
        'run battle.txt --log log.txt --replay battle.jsonl': 'keep the battle',
        'run battle.txt --robot Mine.ts': 'let the scenario name your own type',
      }),
    )
    .action(run);
}
