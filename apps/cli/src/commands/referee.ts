import { refereeTrace, type Reading, type RefereeReport } from '@robotwar/core';
import { LIMITS } from '@robotwar/core/internal/model';
import { readGivenScenario, refereeReplay, type Edition } from '@robotwar/core/internal/referee';
import { looksLikeReplay } from '@robotwar/core/internal/replay';
import { counted, printable, UsageError } from '@robotwar/core/internal/support';
import {
  buildSimulator,
  isCppSource,
  refereeSimulator,
  trialsOf,
  type Repeatable,
  type SimulatorReport,
  type Trial,
} from '@robotwar/programs/internal/simulators';
import { commandLine, Input, isFolder, refuseOverwrites } from '@robotwar/programs/internal/system';
import { formatFinding, formatSummary } from '../battle/referee-report.ts';
import { Failed } from '../io/errors.ts';
import { openOutput, printMessage, printResult } from '../io/output.ts';
import { drawSeed } from '../io/repeat.ts';
import type { CommandDefinition } from './definition.ts';

interface Options {
  readonly scenario?: string;
  readonly reading?: Reading;
  readonly edition?: Edition;
  readonly seed?: number;
  readonly trace?: string;
  readonly json?: boolean;
}

function trialNamed(name: string): Trial {
  const ours = [...trialsOf(2024), ...trialsOf(2025)].find((trial) => trial.name === name);
  if (ours) return ours;
  const text = new Input(name).bytes(LIMITS.scenarioBytes);
  return { name, text, scenario: readGivenScenario(text, name) };
}

async function refereeFile(path: string, options: Options): Promise<RefereeReport> {
  const lost = (['seed', 'edition', 'trace'] as const).find((name) => options[name] !== undefined);
  if (lost) throw new UsageError(`--${lost} is for a C++ file or folder, and ${path} is neither`);
  const scenario =
    options.scenario === undefined ? undefined : trialNamed(options.scenario).scenario;
  const input = new Input(path);
  const settings = { file: input.name, scenario, reading: options.reading };
  const report = looksLikeReplay(input.start)
    ? refereeReplay(input.lines(), settings).report
    : refereeTrace(input.lines(), settings);
  const findings = report.findings.map((finding) => formatFinding(finding, input.name));
  await printResult(options, report, () => findings.join('') + formatSummary(report));
  return report;
}

function formatRuns(path: string, report: SimulatorReport): string {
  const { runs, edition, findings } = report;
  const repeat = (run: Repeatable): string =>
    `Repeat it: ${commandLine(['referee', path, ...run.repeat])}`;
  const told = new Set(findings.map(({ message }) => message));
  const problems = runs
    .filter(({ problem }) => problem && !told.has(problem.message) && told.add(problem.message))
    .map((run) => `${printable(`${run.scenario}: ${run.problem!.message}`)}\n  ${repeat(run)}\n\n`);
  const rules = edition === null ? '' : ` of the ${edition} edition`;
  return [
    `${printable(path)}: ${counted(runs.length, 'run')}${rules}. Seed ${report.seed}.\n\n`,
    ...findings.map((finding) => formatFinding(finding, finding.scenario, [repeat(finding)])),
    ...problems,
    runs.some(({ hasTrace }) => hasTrace)
      ? formatSummary(report)
      : 'Nothing was checked. A simulator reads input.txt, and prints lines such as "@field 40 50".\n',
  ].join('');
}

async function refereeProgram(path: string, options: Options): Promise<RefereeReport> {
  const { scenario, trace, edition, reading, seed = drawSeed() } = options;
  if (trace !== undefined && scenario === undefined)
    throw new UsageError('--trace keeps the output of one run: choose it with --scenario');
  const trial = scenario === undefined ? undefined : trialNamed(scenario);
  const { binary, entry, others, sources } = buildSimulator(path);
  refuseOverwrites([...sources.keys(), scenario ?? path], { '--trace': trace });
  if (others.length > 0) printMessage(`note: built ${entry}, and left out ${others.join(', ')}`);
  const file = openOutput(trace);
  const onOutput = (text: string): void => file?.write(text);
  const report = await refereeSimulator(binary, { seed, edition, reading, trial, onOutput });
  file?.commit();
  await printResult(options, report, () => formatRuns(path, report));
  return report;
}

export const referee: CommandDefinition = {
  description: 'Check your own simulator against the rules of the assignment.',
  arguments: {
    '<file>': 'A C++ file or folder, its trace, or a replay. Use - for standard input.',
  },
  options: {
    '--scenario <file>': 'The scenario that the trace is from, or that the program will play.',
    '--trace <file>': "Save the program's output for the scenario that --scenario names.",
  },
  shared: ['edition', 'reading', 'seed', 'json'],
  examples: {
    'referee my-simulator/': 'Build it, run it on our scenarios, and check every rule.',
    'referee output.txt --scenario input.txt': 'Check what your program printed.',
    'watch output.txt': 'Watch that battle, and jump to its mistakes.',
  },
  async action(path: string, options: Options) {
    const isProgram = isCppSource(path) || isFolder(path);
    const { legal } = await (isProgram ? refereeProgram : refereeFile)(path, options);
    if (!legal) throw new Failed();
  },
};
