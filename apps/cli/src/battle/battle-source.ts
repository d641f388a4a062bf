import {
  Battle,
  InputError,
  readReplay,
  type RefereeReport,
  type Replay,
  type Scenario,
} from '@robotwar/core';
import { DEFAULT_LIVES, LIMITS } from '@robotwar/core/internal/model';
import { looksLikeReplay, looksLikeTrace } from '@robotwar/core/internal/replay';
import { checkScenario } from '@robotwar/core/internal/scenario';
import { UsageError } from '@robotwar/core/internal/support';
import { loadRobots, type LoadedRobots } from '@robotwar/programs/internal/loading';
import { commandLine, Input } from '@robotwar/programs/internal/system';
import type { Command } from 'commander';
import { printDiagnostics } from '../io/errors.ts';
import { printingNotes } from '../io/notes.ts';
import { collect, livesOption, seedOption } from '../io/options.ts';

export interface BattleSourceOptions {
  readonly robot?: readonly string[];
  readonly sandbox?: boolean;
  readonly seed?: number;
  readonly lives?: number;
}

export function addRobotFileOptions(command: Command): Command {
  return command
    .option(
      '--robot <file>',
      'add the robot types of FILE, or only FILE:CLASS (repeatable)',
      collect,
    )
    .option('--sandbox', 'run those files metered, without access to your machine');
}

/** Adds the file of a battle, and every one of the `BattleSourceOptions`. */
export function addBattleSource(command: Command): Command {
  command.argument('<file>', 'a scenario, a replay or a trace; - reads standard input');
  return addRobotFileOptions(command.addOption(seedOption()).addOption(livesOption()));
}

export interface ScenarioSource {
  readonly kind: 'scenario';
  readonly name: string;
  readonly scenario: Scenario;
  /** The caller disposes of these. */
  readonly robots: LoadedRobots;
  /** One battle at a time: starting another gives it the sandboxes of the last. */
  newBattle(seed: number): Battle;
  /** The command that shows one of its battles, if that is not `watch` on its file. */
  watchCommand?(seed: number): string;
}

export interface ReplaySource {
  readonly kind: 'replay';
  readonly name: string;
  readonly replay: Replay;
  /** The referee's, if the file is a trace. */
  readonly report?: RefereeReport;
}

/** Opens a scenario, with the robot files that it needs, a replay, or a trace as a replay. */
export async function openBattleSource(
  path: string,
  options: BattleSourceOptions,
): Promise<ScenarioSource | ReplaySource> {
  return readBattleSource(new Input(path), options);
}

export async function readBattleSource(
  input: Input,
  options: BattleSourceOptions,
): Promise<ScenarioSource | ReplaySource> {
  const { name, start } = input;
  if (looksLikeReplay(start)) {
    return { kind: 'replay', name, replay: readReplay(input.lines(), { file: name }) };
  }
  if (looksLikeTrace(start)) {
    const { openTrace } = await import('@robotwar/core/internal/referee');
    const replay = openTrace(input.lines(), { file: name });
    return { kind: 'replay', name, replay, report: replay.report };
  }
  const bytes = input.bytes(LIMITS.scenarioBytes);
  const robots = await loadRobots(options.robot ?? [], {
    ...printingNotes(),
    sandbox: options.sandbox,
  });
  try {
    const { types, locate } = robots;
    const { scenario, diagnostics } = checkScenario(bytes, types);
    if (scenario === undefined) throw new InputError(name, diagnostics);
    printDiagnostics(name, diagnostics);
    await robots.prepare(scenario);
    const newBattle = (seed: number): Battle =>
      new Battle(scenario, { seed, lives: options.lives, types, locate });
    return { kind: 'scenario', name, scenario, robots, newBattle };
  } catch (error) {
    await robots.dispose();
    throw error;
  }
}

/** A replay is a record: options that would make it another battle are a mistake. */
export function refuseChangesToReplay(
  { name, replay }: ReplaySource,
  options: BattleSourceOptions,
): void {
  if (replay.header.isTrace && (options.seed ?? options.lives) !== undefined)
    throw new UsageError(`${name} is a trace, so it takes neither --seed nor --lives`);
  const recorded = { seed: replay.header.seed, lives: replay.header.rules.lives };
  for (const option of ['seed', 'lives'] as const) {
    if ((options[option] ?? recorded[option]) === recorded[option]) continue;
    throw new UsageError(
      `${name} is a replay, recorded with --${option} ${recorded[option]}; run its scenario to change that`,
    );
  }
}

/** The command that plays the same battle of a scenario again. */
export function repeatCommand(
  command: 'run' | 'watch',
  path: string,
  seed: number,
  { lives = DEFAULT_LIVES, robot = [], sandbox }: BattleSourceOptions,
): string {
  return commandLine([
    ...[command, path, '--seed', seed],
    ...(lives === DEFAULT_LIVES ? [] : ['--lives', lives]),
    ...robot.flatMap((file) => ['--robot', file]),
    ...(sandbox ? ['--sandbox'] : []),
  ]);
}
