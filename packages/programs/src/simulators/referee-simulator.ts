import { InputError, type Finding, type Reading, type RefereeReport } from '@robotwar/core';
import { formatScenario } from '@robotwar/core/internal/model';
import { MISTAKES, readTrace, Referee, RULES, rulesOf } from '@robotwar/core/internal/referee';
import { TRIALS, withoutRepeats, type Edition, type Trial } from '@robotwar/core/internal/referee';
import { linesOf, MAX_SEED, shorten } from '@robotwar/core/internal/support';
import type { Confinement } from '../process/launch.ts';
import { runSimulator, type RunProblem } from './run-simulator.ts';

/** So many more battles are played while a rule has not come up. */
const MOST_EXTRA_RUNS = 30;

export interface SimulatorOptions {
  readonly seed: number;
  /** Left out, it is the one whose example the simulator plays better. */
  readonly edition?: Edition;
  readonly reading?: Reading;
  /** The one scenario to play, in place of ours. */
  readonly trial?: Trial;
  readonly confinement?: Omit<Confinement, 'home'>;
  onOutput?(text: string): void;
}

export interface Repeatable {
  readonly scenario: string;
  readonly seed: number;
  /** The options of `referee` that play this run again, and keep its output. */
  readonly repeat: readonly string[];
}

export interface SimulatorRun extends Repeatable {
  readonly legal: boolean;
  readonly hasTrace: boolean;
  readonly problem: RunProblem | null;
}

export interface SimulatorReport extends RefereeReport {
  /** `null` for a scenario of the user's. */
  readonly edition: Edition | null;
  readonly seed: number;
  readonly findings: readonly (Finding & Repeatable)[];
  readonly runs: readonly SimulatorRun[];
}

interface Played {
  readonly run: SimulatorRun;
  readonly report: RefereeReport | undefined;
  readonly readsKeys: boolean;
}

async function play(binary: string, trial: Trial, options: SimulatorOptions): Promise<Played> {
  const { seed, reading, confinement } = options;
  const { scenario, name, text: file = formatScenario(scenario) } = trial;
  const { text, readsKeys, ...output } = await runSimulator(binary, file, seed, confinement);
  options.onOutput?.(text);
  let { problem } = output;
  const referee = new Referee({ scenario, reading }, 'program');
  try {
    for (const event of readTrace(linesOf(text), name)) referee.add(event);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { line, message, hint } = error.diagnostics[0]!;
    const cause = `${message}${hint ? ` (${hint})` : ''}`;
    problem ??= { kind: 'garbled', message: `The trace is garbled at line ${line}: ${cause}.` };
  }
  const report = referee.hasBegun ? referee.report(problem?.message) : undefined;
  const lastLine = shorten(/.*$/.exec(text.slice(-200).trimEnd())![0].trim(), 100);
  const message = `The program prints no trace${lastLine && `. Its last line is "${lastLine}"`}.`;
  if (!report) problem ??= { kind: 'no-trace', message };
  const fixed = Object.entries(reading ?? {}).map((pair) => pair.join('='));
  const repeat = ['--scenario', name, '--seed', String(seed), '--trace', 'trace.txt'];
  if (fixed.length > 0) repeat.push('--reading', fixed.join());
  const outcome = { legal: report?.legal ?? false, hasTrace: !!report, problem: problem ?? null };
  return { run: { scenario: name, seed, repeat, ...outcome }, report, readsKeys };
}

/** A scenario that gave no trace, from a program that prints one for others. */
function findingOf({ problem }: SimulatorRun): Finding {
  const requires = 'A simulator plays every scenario that has the form of the example.';
  const { kind, message } = problem!;
  const rule = kind === 'no-trace' ? 'scenario' : 'ending';
  return { rule, requires, line: 1, step: 0, robot: null, message, count: 1, picture: [] };
}

function merge(played: readonly Played[]): Omit<SimulatorReport, 'edition' | 'seed'> {
  const reports = played.flatMap(({ report }) => report ?? []);
  const findings = (reports.length > 0 ? played : []).flatMap(({ run, report }) => {
    const { scenario, seed, repeat } = run;
    const found = report?.findings ?? [findingOf(run)];
    return found.map((each) => ({ ...each, scenario, seed, repeat }));
  });
  const noted = played.find(({ report }) => report?.notes.length);
  const notes = noted?.report!.notes.map((note) => `${noted.run.scenario}, ${note}`) ?? [];
  if (reports.length > 0 && played.some(({ readsKeys }) => readsKeys))
    notes.push("The program waits for a key or a file's name. It got input.txt, and then Enter.");
  return {
    legal: reports.length > 0 && findings.length === 0,
    reading: Object.assign({}, ...reports.map(({ reading }) => reading).reverse()) as Reading,
    findings: withoutRepeats(findings),
    notes,
    unchecked: [...new Set(reports.flatMap(({ unchecked }) => unchecked))],
    exercised: RULES.filter((rule) => reports.some(({ exercised }) => exercised.includes(rule))),
    runs: played.map(({ run }) => run),
  };
}

/** How well a run shows that its scenario is of the simulator's edition. */
function fitOf({ report }: Played): number {
  if (!report) return -Infinity;
  const { exercised, findings } = report;
  // However many mistakes it makes, it plays rounds with the file's robots in its own edition.
  const isOtherRobots = findings.some(({ requires }) => requires === MISTAKES['scenario.robots']);
  const plays = Number(exercised.includes('turns')) + Number(!isOtherRobots);
  return 100 * plays + exercised.length - 2 * findings.length;
}

/** Runs a built simulator on scenarios that together exercise each rule, and checks its traces. */
export async function refereeSimulator(
  binary: string,
  options: SimulatorOptions,
): Promise<SimulatorReport> {
  const { seed, trial } = options;
  if (trial) return { edition: null, seed, ...merge([await play(binary, trial, options)]) };

  const openings: { edition: Edition; first: Played }[] = [];
  for (const edition of options.edition ? [options.edition] : ([2024, 2025] as const))
    openings.push({ edition, first: await play(binary, TRIALS[edition][0]!, options) });
  const { edition, first } = openings.reduce((a, b) => (fitOf(b.first) > fitOf(a.first) ? b : a));
  const played = [first];
  const trials = TRIALS[edition];
  const isStuck = ({ run }: Played): boolean =>
    run.problem !== null && run.problem.kind !== 'crash';
  for (const each of trials.slice(1)) {
    // Without a trace from two scenarios, the others would only take time.
    if (played.length > 1 && played.every((one) => isStuck(one) && !one.report)) break;
    played.push(await play(binary, each, options));
  }

  const crowded = trials.find(({ name }) => name.startsWith('crowded'))!;
  const missing = (): string[] => {
    const { exercised } = merge(played);
    return rulesOf(edition).filter((rule) => !exercised.includes(rule));
  };
  for (let extra = 1; extra <= MOST_EXTRA_RUNS && missing().length > 0; extra++) {
    if (played.some(isStuck) || !played.some(({ report }) => report)) break;
    played.push(await play(binary, crowded, { ...options, seed: (seed + extra) % MAX_SEED }));
  }
  const report = merge(played);
  const never = missing().map((rule) => `The rule "${rule}" never came up.`);
  return { edition, seed, ...report, unchecked: [...report.unchecked, ...never] };
}
