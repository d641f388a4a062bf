import { Battle, InputError, readReplay } from '@robotwar/core';
import type { BattleRecord, RefereeReport, Replay, Scenario } from '@robotwar/core';
import { DEFAULT_LIVES, LIMITS } from '@robotwar/core/internal/model';
import { looksLikeReplay, looksLikeTrace } from '@robotwar/core/internal/replay';
import { checkScenario } from '@robotwar/core/internal/scenario';
import { inputError, UsageError } from '@robotwar/core/internal/support';
import { isCode, loadRobots, type LoadedRobots } from '@robotwar/programs/internal/loading';
import { commandLine, Input } from '@robotwar/programs/internal/system';
import { fileOptions } from '../io/notes.ts';
import { printDiagnostics } from '../io/output.ts';
import { commandWith } from '../io/repeat.ts';

const CODE_HINT = 'try a robot with robotwar tournament, and an agent with robotwar wumpus eval';

export interface BattleSourceOptions {
  readonly robot?: readonly string[];
  readonly sandbox?: boolean;
  readonly seed?: number;
  readonly lives?: number;
}

/** A scenario with its robots, a game of a tournament, a replay, or a trace as a replay. */
export interface BattleSource {
  /** As it was given, and as messages call it. */
  readonly path: string;
  readonly name: string;
  /** The files that no output may overwrite. */
  readonly inputs: readonly string[];
  readonly scenario: Scenario;
  /** The caller disposes of these. A replay has none. */
  readonly robots?: LoadedRobots;
  readonly replay?: Replay;
  /** The referee's, if the file is a trace. */
  readonly report?: RefereeReport;
  /** The robot that is selected when the screen opens. */
  readonly selected?: number;
  /** One battle at a time: starting another gives it the sandboxes of the last. */
  battle(seed: number): BattleRecord;
  /** The command that shows one of its battles again. */
  command(name: 'run' | 'watch', seed: number): string;
}

/** A replay is a record: options that would make it another battle are a mistake. */
function refuseChanges(name: string, { header }: Replay, options: BattleSourceOptions): void {
  if (header.isTrace && (options.seed ?? options.lives) !== undefined)
    throw new UsageError(`${name} is a trace, so it takes neither --seed nor --lives`);
  const recorded = { seed: header.seed, lives: header.rules.lives };
  for (const option of ['seed', 'lives'] as const) {
    if ((options[option] ?? recorded[option]) === recorded[option]) continue;
    const fact = `${name} is a replay that was recorded with --${option} ${recorded[option]}`;
    throw new UsageError(`${fact}. To change that, run its scenario.`);
  }
}

export async function openBattleSource(
  path: string,
  options: BattleSourceOptions,
  input = new Input(path),
): Promise<BattleSource> {
  const { name, start } = input;
  const { robot = [], sandbox, lives } = options;
  if (looksLikeReplay(start) || looksLikeTrace(start)) {
    const read = looksLikeReplay(start)
      ? readReplay
      : (await import('@robotwar/core/internal/referee')).openTrace;
    const replay: Replay & { report?: RefereeReport } = read(input.lines(), { file: name });
    refuseChanges(name, replay, options);
    const { report } = replay;
    const { scenario } = replay.header;
    const command = (verb: string): string => commandLine([verb, path]);
    const inputs = [path, ...robot];
    return { path, name, inputs, scenario, replay, report, battle: () => replay, command };
  }
  const bytes = input.bytes(LIMITS.scenarioBytes);
  const robots = await loadRobots(robot, fileOptions(sandbox));
  try {
    const { types, locate, sources } = robots;
    const { scenario, diagnostics } = checkScenario(bytes, types);
    if (scenario === undefined && isCode(path)) throw inputError(name, 'this is code', CODE_HINT);
    if (scenario === undefined) throw new InputError(name, diagnostics);
    printDiagnostics(name, diagnostics);
    await robots.prepare(scenario);
    const flags = { lives: lives !== DEFAULT_LIVES && lives, robot, sandbox };
    const battle = (seed: number): Battle => new Battle(scenario, { seed, lives, types, locate });
    const command = (verb: string, seed: number) => commandWith([verb, path], { seed, ...flags });
    return { path, name, inputs: [path, ...sources.keys()], scenario, robots, battle, command };
  } catch (error) {
    await robots.dispose();
    throw error;
  }
}
