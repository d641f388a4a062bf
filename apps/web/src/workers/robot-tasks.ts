// Robot War's work in a worker. Users' code is run here and nowhere else, always in the sandbox.
import {
  Battle,
  type BattleEvent,
  type BattleHeader,
  type Odds,
  type Scenario,
} from '@robotwar/core';
import { DEFAULT_ARENA, oddsExperiment } from '@robotwar/core/internal/contests';
import { describeChassis, TypeSpecs } from '@robotwar/core/internal/engine';
import { batchesOf, REPORT_EVERY_MS } from './batches.ts';
import { faultDiagnostic, type CodeReport, type Exported } from './code-report.ts';
import { loadRobots, type LoadedRobots } from './load-code.ts';

const TRIAL_STEPS = 30;
/** Robots of the 2025 edition see so little that they meet only in a small room. */
const CLOSE_QUARTERS = { width: 4, height: 4 };

export interface BattleSetup {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly lives: number;
  readonly lookReach?: number;
  /** The code of the robots whose types the scenario names. */
  readonly robots: readonly string[];
}

export type Part = BattleHeader | BattleEvent[];

/** The first fault of a type in a short battle, which gives it enemies to see. */
function trialFault({ name: type, thinks }: Exported, file: LoadedRobots): string | undefined {
  const { types, locate } = file;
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

export async function* inspectRobot(code: string): AsyncGenerator<CodeReport> {
  const file = await loadRobots([code]);
  const specs = new TypeSpecs(file.types);
  const types = Object.keys(file.types).map((name) => {
    const spec = specs.named(name);
    return { name, about: describeChassis(spec), thinks: spec.thinks };
  });
  const faults = new Set(types.flatMap((type) => trialFault(type, file) ?? []));
  yield { types, diagnostics: [...file.warnings, ...[...faults].map(faultDiagnostic)] };
}

export async function* battle(setup: BattleSetup): AsyncGenerator<Part> {
  const { scenario, seed, lives, lookReach, robots } = setup;
  const { types, locate } = await loadRobots(robots, scenario);
  const played = new Battle(scenario, { seed, lives, lookReach, types, locate });
  yield played.header;
  yield* batchesOf(played.events(), REPORT_EVERY_MS);
}

export async function* odds(setup: BattleSetup & { battles: number }): AsyncGenerator<Odds> {
  const { types } = await loadRobots(setup.robots, setup.scenario);
  const experiment = oddsExperiment(setup);
  const [play, tally] = [experiment.player(types), experiment.empty()];
  for (let battle = 0; battle < setup.battles;) {
    const deadline = performance.now() + REPORT_EVERY_MS;
    do play(battle++, tally);
    while (battle < setup.battles && performance.now() < deadline);
    yield experiment.summarize(tally);
  }
}
