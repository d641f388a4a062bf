import { resultOf } from '@robotwar/core';
import { counted, printable } from '@robotwar/core/internal/support';
import type { Command } from 'commander';
import { addRobotFileOptions, openBattleSource } from '../battle/battle-source.ts';
import type { BattleSourceOptions } from '../battle/battle-source.ts';
import { printDiagnostics } from '../io/errors.ts';
import { print, printJson } from '../io/stdout.ts';
import { formatTable } from '../io/table.ts';
import { examplesHelp, jsonOption } from '../io/options.ts';

type CheckOptions = BattleSourceOptions & { json?: boolean };

async function check(path: string, options: CheckOptions): Promise<void> {
  const source = await openBattleSource(path, options);
  if (source.kind === 'scenario') await source.robots.dispose();
  else {
    // Reading a replay's events is what checks them.
    resultOf(source.replay);
    printDiagnostics(source.name, source.replay.warnings);
  }

  const { scenario } = source.kind === 'scenario' ? source : source.replay.header;
  const { width, height, steps, robots, walls, teams = [] } = scenario;
  if (options.json) return void (await printJson(scenario));
  const rows = robots.map(({ type, name, x, y }) => [type, name, x, y]);
  await print(
    `${printable(source.name)} is a valid ${source.kind}: ${counted(robots.length, 'robot')} ` +
      `on ${width} x ${height}${walls ? ` with ${counted(walls.length, 'wall')}` : ''}, up to ${counted(steps, 'step')}.\n\n` +
      formatTable([['Type', 'Name', 'x', 'y'], ...rows], 'llrr') +
      teams
        .map((team) => `${printable(`Team ${team.name}: ${team.robots.join(', ')}`)}\n`)
        .join(''),
  );
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('read a scenario and report every problem in it')
    .argument('<file>', 'a scenario or a replay; - reads standard input');
  addRobotFileOptions(command)
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examplesHelp({
        'check battle.txt': 'show how the file is read, or what is wrong with it',
        'check battle.txt --json': 'the same, for a script',
      }),
    )
    .action(check);
}
