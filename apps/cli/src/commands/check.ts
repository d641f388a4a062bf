import { InputError } from '@robotwar/core';
import type { Diagnostic, RefereeReport, Replay, Scenario } from '@robotwar/core';
import { refereeReplay } from '@robotwar/core/internal/referee';
import { looksLikeReplay } from '@robotwar/core/internal/replay';
import { counted } from '@robotwar/core/internal/support';
import { Input } from '@robotwar/programs/internal/system';
import { openBattleSource } from '../battle/battle-source.ts';
import type { BattleSource, BattleSourceOptions } from '../battle/battle-source.ts';
import { printDiagnostics, printResult, type JsonOption } from '../io/output.ts';
import { formatLines, formatTable } from '../io/text.ts';
import type { CommandDefinition } from './definition.ts';

/** A record that was cut off is valid as far as it goes. */
function refuseFindings(name: string, { findings }: RefereeReport, replay: Replay): void {
  const isCutOff = !replay.header.isTrace && replay.warnings.length > 0;
  const errors: Diagnostic[] = [];
  for (const { rule, line, message, requires: hint } of findings) {
    if (!isCutOff || rule !== 'ending') errors.push({ severity: 'error', line, message, hint });
  }
  if (errors.length > 0) throw new InputError(name, errors);
  printDiagnostics(name, replay.warnings);
}

function describe(name: string, kind: string, scenario: Scenario): string {
  const { width, height, steps, robots, walls, teams = [] } = scenario;
  const field = `${width} x ${height}${walls ? ` with ${counted(walls.length, 'wall')}` : ''}`;
  const facts = `${counted(robots.length, 'robot')} on ${field}, up to ${counted(steps, 'step')}`;
  const rows = robots.map(({ type, name, x, y }) => [type, name, x, y]);
  return (
    formatLines([`${name} is a valid ${kind}: ${facts}.`, '']) +
    formatTable([['Type', 'Name', 'x', 'y'], ...rows], 'llrr') +
    formatLines(teams.map((team) => `Team ${team.name}: ${team.robots.join(', ')}`))
  );
}

export const check: CommandDefinition = {
  description: 'Read a scenario, a replay or a trace, and report every problem in it.',
  arguments: { '<file>': 'A scenario, a replay or a trace. Use - for standard input.' },
  shared: ['robot', 'sandbox', 'json'],
  examples: {
    'check battle.txt': 'Show how the file is read, or what is wrong with it.',
    'check battle.txt --json': 'Do the same for a script.',
  },
  async action(path: string, options: BattleSourceOptions & JsonOption) {
    const input = new Input(path);
    const read: Partial<BattleSource> = looksLikeReplay(input.start)
      ? refereeReplay(input.lines(), { file: input.name })
      : await openBattleSource(path, options, input);
    const { replay, report, robots, scenario = replay!.header.scenario } = read;
    await robots?.dispose();
    if (replay) refuseFindings(input.name, report!, replay);
    const kind = !replay ? 'scenario' : replay.header.isTrace ? 'trace' : 'replay';
    await printResult(options, scenario, () => describe(input.name, kind, scenario));
  },
};
