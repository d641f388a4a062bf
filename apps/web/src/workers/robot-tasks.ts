// Robot War's work in a worker. Users' code is run here and nowhere else, always in the sandbox.
import { Battle, type BattleEvent, type BattleHeader, type Comparison } from '@robotwar/core';
import type { Odds, Scenario } from '@robotwar/core';
import {
  DEFAULT_ARENA,
  DEFAULT_ROUNDS,
  oddsExperiment,
  tournamentExperiment,
  type PairingTally,
} from '@robotwar/core/internal/contests';
import { describeChassis, TypeSpecs } from '@robotwar/core/internal/engine';
import type { RobotFile } from '@robotwar/sandbox';
import { batchesOf, runInStretches } from './batches.ts';
import { faultDiagnostic, refusalReport, ROBOT_FILE, type CodeReport } from './code-report.ts';

const REPORT_EVERY_MS = 80;
const TRIAL_STEPS = 30;
/** Robots of the 2025 edition see so little that they meet only in a small room. */
const CLOSE_QUARTERS = { width: 4, height: 4 };

export interface BattleSetup {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly lives: number;
  /** The user's robot file, if the scenario names a type of it. */
  readonly code: string | undefined;
}

export interface DuelSetup {
  readonly code: string;
  /** The user's type, then a built-in one. */
  readonly names: readonly [string, string];
  readonly seed: number;
}

export interface DuelProgress {
  readonly setup: DuelSetup;
  readonly comparison: Comparison;
  readonly record: PairingTally;
  readonly faults: number;
  readonly isWhole: boolean;
}

async function load(code: string): Promise<RobotFile> {
  const { compile, sandboxedRobots } = await import('@robotwar/sandbox');
  return sandboxedRobots(compile({ path: ROBOT_FILE, content: code }));
}

async function robotsFor({ scenario, code }: BattleSetup): Promise<Partial<RobotFile>> {
  if (code === undefined) return {};
  const robots = await load(code);
  await robots.prepare(scenario);
  return robots;
}

/** The first fault of a type in a short battle, which gives it enemies to see. */
function trialFault(
  { name: type, thinks }: CodeReport['types'][number],
  { types, locate }: RobotFile,
): string | undefined {
  const enemy = thinks ? 'GenericRobot' : 'Madbot';
  const robots = [type, enemy, enemy, enemy]
    .filter((each, index) => index === 0 || !Object.hasOwn(types, each))
    .map((each, index) => ({ type: each, name: `R${index}`, x: 'random', y: 'random' }) as const);
  const scenario = { ...(thinks ? CLOSE_QUARTERS : DEFAULT_ARENA), steps: TRIAL_STEPS, robots };
  for (const event of new Battle(scenario, { seed: 1, types, locate }).events()) {
    if (event.type === 'fault') return event.message;
  }
  return undefined;
}

export async function* inspectRobot(code: string): AsyncGenerator<CodeReport, void> {
  try {
    const file = await load(code);
    const specs = new TypeSpecs(file.types);
    const types = Object.keys(file.types).map((name) => {
      const spec = specs.named(name);
      return { name, about: describeChassis(spec), thinks: spec.thinks };
    });
    const faults = new Set(types.flatMap((type) => trialFault(type, file) ?? []));
    yield { types, diagnostics: [...faults].map(faultDiagnostic) };
  } catch (thrown) {
    yield refusalReport(thrown);
  }
}

export async function* battle(
  setup: BattleSetup,
): AsyncGenerator<BattleHeader | BattleEvent[], void> {
  const { scenario, seed, lives } = setup;
  const { types, locate } = await robotsFor(setup);
  const played = new Battle(scenario, { seed, lives, types, locate });
  yield played.header;
  yield* batchesOf(played.events(), REPORT_EVERY_MS);
}

export async function* odds(setup: BattleSetup & { battles: number }): AsyncGenerator<Odds, void> {
  const { types } = await robotsFor(setup);
  const stretches = runInStretches(oddsExperiment(setup), types, setup.battles, REPORT_EVERY_MS);
  for (const { result } of stretches) yield result;
}

export async function* duel(setup: DuelSetup): AsyncGenerator<DuelProgress, void> {
  const { code, names, seed } = setup;
  const { types } = await load(code);
  const experiment = tournamentExperiment(names, { seed });
  const stretches = runInStretches(experiment, types, DEFAULT_ROUNDS, REPORT_EVERY_MS);
  for (const { tally, result, isWhole } of stretches) {
    const comparison = result.comparison!;
    yield { setup, comparison, record: tally.pairings[0]!, faults: tally.faults[0]!, isWhole };
  }
}
