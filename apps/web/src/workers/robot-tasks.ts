// Robot War's work in a worker. Users' code is run here and nowhere else, always in the sandbox.
import { Battle, type BattleEvent, type BattleHeader, type Comparison } from '@robotwar/core';
import type { Odds, Scenario } from '@robotwar/core';
import {
  addOddsTally,
  addTournamentTally,
  BUILT_IN_TYPES,
  chassisOf,
  DEFAULT_ARENA,
  DEFAULT_ROUNDS,
  describeChassis,
  emptyOddsTally,
  emptyTournamentTally,
  oddsPlayer,
  summarizeOdds,
  summarizeTournament,
  tournamentPlayer,
  type PairingTally,
} from '@robotwar/core/internal';
import type { RobotFile } from '@robotwar/sandbox';
import { batchesOf } from './batches.ts';
import { faultDiagnostic, refusalReport, ROBOT_FILE, type CodeReport } from './code-report.ts';

const REPORT_EVERY_MS = 80;
const TRIAL_STEPS = 30;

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

/** Plays games 0 to `total` - 1, pausing every so often for a report. */
function* inStretches(total: number, play: (game: number) => void): Generator<boolean, void> {
  for (let game = 0; game < total;) {
    const deadline = performance.now() + REPORT_EVERY_MS;
    do play(game++);
    while (game < total && performance.now() < deadline);
    yield game === total;
  }
}

/** The first fault of a type in a short battle, which gives it enemies to see. */
function trialFault(type: string, { types, locate }: RobotFile): string | undefined {
  const robots = [type, 'Madbot', 'Madbot', 'Madbot']
    .filter((each, index) => index === 0 || !Object.hasOwn(types, each))
    .map((each, index) => ({ type: each, name: `R${index}`, x: 'random', y: 'random' }) as const);
  const scenario = { ...DEFAULT_ARENA, steps: TRIAL_STEPS, robots };
  for (const event of new Battle(scenario, { seed: 1, types, locate }).events()) {
    if (event.type === 'fault') return event.message;
  }
  return undefined;
}

export async function* inspectRobot(code: string): AsyncGenerator<CodeReport, void> {
  try {
    const file = await load(code);
    const types = Object.entries(file.types).map(([name, type]) => ({
      name,
      about: describeChassis(chassisOf(type, name)),
    }));
    const faults = new Set(types.flatMap(({ name }) => trialFault(name, file) ?? []));
    yield { types, diagnostics: [...faults].map(faultDiagnostic) };
  } catch (thrown) {
    yield refusalReport(thrown);
  }
}

export async function* battle(
  setup: BattleSetup,
): AsyncGenerator<BattleHeader | BattleEvent[], void> {
  const played = new Battle(setup.scenario, { ...setup, ...(await robotsFor(setup)) });
  yield played.header;
  yield* batchesOf(played.events(), REPORT_EVERY_MS);
}

export async function* odds(setup: BattleSetup & { battles: number }): AsyncGenerator<Odds, void> {
  const { scenario, seed, battles } = setup;
  const play = oddsPlayer(scenario, { ...setup, ...(await robotsFor(setup)) });
  const tally = emptyOddsTally(scenario);
  const stretches = inStretches(battles, (game) => addOddsTally(tally, play(game, game + 1)));
  while (!stretches.next().done) yield summarizeOdds(scenario, seed, tally);
}

export async function* duel(setup: DuelSetup): AsyncGenerator<DuelProgress, void> {
  const { code, names, seed } = setup;
  const types = { ...BUILT_IN_TYPES, ...(await load(code)).types };
  const entrants = names.map((name) => [name, types[name]!] as const);
  const play = tournamentPlayer(entrants, { seed });
  const tally = emptyTournamentTally(names.length);
  const playPair = (pair: number): void => addTournamentTally(tally, play(pair, pair + 1));
  for (const isWhole of inStretches(DEFAULT_ROUNDS, playPair)) {
    const comparison = summarizeTournament(names, seed, tally).comparison!;
    yield { setup, comparison, record: tally.pairings[0]!, faults: tally.faults[0]!, isWhole };
  }
}
