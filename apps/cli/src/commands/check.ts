import { InputError, type RefereeReport, type Replay, type Scenario } from '@robotwar/core';
import { refereeReplay } from '@robotwar/core/internal/referee';
import { looksLikeReplay } from '@robotwar/core/internal/replay';
import { counted, printable } from '@robotwar/core/internal/support';
import { Input } from '@robotwar/programs/internal/system';
import type { Command } from 'commander';
import { addRobotFileOptions, readBattleSource } from '../battle/battle-source.ts';
import type { BattleSourceOptions } from '../battle/battle-source.ts';
import { printDiagnostics } from '../io/errors.ts';
import { print, printJson } from '../io/stdout.ts';
import { formatTable } from '../io/table.ts';
import { examplesHelp, jsonOption } from '../io/options.ts';

type CheckOptions = BattleSourceOptions & { json?: boolean };

/** A record that was cut off is valid as far as it goes. */
function refuseFindings(name: string, { findings }: RefereeReport, replay: Replay): void {
  const isCutOff = !replay.header.isTrace && replay.warnings.length > 0;
  const errors = findings
    .filter(({ rule }) => !isCutOff || rule !== 'ending')
    .map(({ line, message, requires }) => ({
      severity: 'error' as const,
      line,
      message,
      hint: requires,
    }));
  if (errors.length > 0) throw new InputError(name, errors);
  printDiagnostics(name, replay.warnings);
}

async function checked(
  input: Input,
  options: CheckOptions,
): Promise<{ kind: string; scenario: Scenario }> {
  if (looksLikeReplay(input.start)) {
    const { report, replay } = refereeReplay(input.lines(), { file: input.name });
    refuseFindings(input.name, report, replay);
    return { kind: 'replay', scenario: replay.header.scenario };
  }
  const source = await readBattleSource(input, options);
  if (source.kind === 'scenario') {
    await source.robots.dispose();
    return source;
  }
  refuseFindings(input.name, source.report!, source.replay);
  return { kind: 'trace', scenario: source.replay.header.scenario };
}

async function check(path: string, options: CheckOptions): Promise<void> {
  const input = new Input(path);
  const { kind, scenario } = await checked(input, options);
  const { width, height, steps, robots, walls, teams = [] } = scenario;
  if (options.json) return void (await printJson(scenario));
  const rows = robots.map(({ type, name, x, y }) => [type, name, x, y]);
  await print(
    `${printable(input.name)} is a valid ${kind}: ${counted(robots.length, 'robot')} ` +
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
    .argument('<file>', 'a scenario, a replay or a trace; - reads standard input');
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
