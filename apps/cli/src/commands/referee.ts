import { refereeTrace, type RefereeReport } from '@robotwar/core';
import { LIMITS } from '@robotwar/core/internal/model';
import { readGivenScenario, refereeReplay, TRIALS } from '@robotwar/core/internal/referee';
import { looksLikeReplay } from '@robotwar/core/internal/replay';
import { UsageError } from '@robotwar/core/internal/support';
import {
  buildSimulator,
  isCppSource,
  refereeSimulator,
} from '@robotwar/programs/internal/simulators';
import type { SimulatorOptions } from '@robotwar/programs/internal/simulators';
import { Input, isFolder, refuseOverwrites } from '@robotwar/programs/internal/system';
import { formatReport, formatRuns } from '../battle/referee-report.ts';
import { Failed } from '../io/errors.ts';
import { openOutput, printMessage, printResult, type JsonOption } from '../io/output.ts';
import { drawSeed } from '../io/repeat.ts';
import type { CommandDefinition } from './definition.ts';

interface Options
  extends JsonOption, Partial<Pick<SimulatorOptions, 'seed' | 'edition' | 'reading'>> {
  readonly scenario?: string;
  readonly trace?: string;
}

function trialOf({ scenario: name }: Options): SimulatorOptions['trial'] {
  const ours = [...TRIALS[2024], ...TRIALS[2025]].find((trial) => trial.name === name);
  if (ours || name === undefined) return ours;
  const text = new Input(name).bytes(LIMITS.scenarioBytes);
  return { name, text, scenario: readGivenScenario(text, name) };
}

async function refereeFile(path: string, options: Options): Promise<RefereeReport> {
  const lost = (['seed', 'edition', 'trace'] as const).find((name) => options[name] !== undefined);
  if (lost) throw new UsageError(`--${lost} is for a C++ file or folder, and ${path} is neither`);
  const scenario = trialOf(options)?.scenario;
  const input = new Input(path);
  const settings = { file: input.name, scenario, reading: options.reading };
  const report = looksLikeReplay(input.start)
    ? refereeReplay(input.lines(), settings).report
    : refereeTrace(input.lines(), settings);
  await printResult(options, report, () => formatReport(report, input.name));
  return report;
}

async function refereeProgram(path: string, options: Options): Promise<RefereeReport> {
  const { scenario, trace, edition, reading, seed = drawSeed() } = options;
  if (trace !== undefined && scenario === undefined)
    throw new UsageError('--trace keeps the output of one run: choose it with --scenario');
  const trial = trialOf(options);
  const { binary, entry, others, sources } = buildSimulator(path);
  refuseOverwrites([...sources.keys(), scenario ?? path], { '--trace': trace });
  if (others.length > 0) printMessage(`note: built ${entry}, and left out ${others.join(', ')}`);
  const file = openOutput(trace);
  const onOutput = (text: string): void => file?.write(text);
  const report = await refereeSimulator(binary, { seed, edition, reading, trial, onOutput });
  file?.commit();
  await printResult(options, report, () => formatRuns(report, path));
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
