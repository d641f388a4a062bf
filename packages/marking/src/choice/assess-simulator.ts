// What a worker does with a hand-in that is a whole simulator.
import { relative, sep } from 'node:path';
import { rulesOf } from '@robotwar/core/internal/referee';
import { listed } from '@robotwar/core/internal/support';
import {
  buildSimulator,
  refereeSimulator,
  type Simulator,
  type SimulatorReport,
} from '@robotwar/programs/internal/simulators';
import type { PrivateCopy } from '../intake/unpack.ts';
import { unmarked, type Assessment, type Refereed } from '../marks/results.ts';
import { someOf } from '../marks/words.ts';
import type { SimulatorTask } from '../measuring/simulator-task.ts';
import { codeOf, type Assessing } from './assess.ts';
import { entryMatcher, readCode } from './candidates.ts';
import { failureOf } from './try-candidate.ts';

/** The score is the weighted share of the rules that came up and were never broken. */
function refereed(report: SimulatorReport, { weights }: SimulatorTask): Refereed {
  const { findings, exercised } = report;
  const rules = rulesOf(report.edition!).map((rule): Refereed['rules'][number] => {
    const isBroken = findings.some((finding) => finding.rule === rule);
    const outcome = isBroken ? 'broken' : exercised.includes(rule) ? 'kept' : 'never came up';
    return { rule, weight: weights[rule] ?? 1, outcome };
  });
  const weightOf = (some: typeof rules): number =>
    some.reduce((sum, { weight }) => sum + weight, 0);
  const score = weightOf(rules.filter(({ outcome }) => outcome === 'kept')) / weightOf(rules);
  return { ...report, rules, score };
}

function doubtsAbout({ runs, rules, score }: Refereed): string[] {
  const problems = new Map(runs.map(({ problem }) => [problem?.kind, problem?.message]));
  const missed = rules.filter(({ outcome, weight }) => outcome === 'never came up' && weight > 0);
  return [
    ...problems.values(),
    missed.length > 0 &&
      `it earns nothing for ${listed(missed.map(({ rule }) => rule))}, which never came up`,
    score === 0 && 'it keeps no rule that counts',
  ].filter((each) => typeof each === 'string');
}

export async function assessSimulator(
  copy: PrivateCopy,
  assessing: Assessing,
  simulatorTask: SimulatorTask,
): Promise<Assessment> {
  const { task, given, only, protection = 'none', secrets } = assessing;
  const { home, notes, obstacles } = copy;
  const nameOf = (path: string): string => relative(home, path).replaceAll(sep, '/');
  const isEntry = entryMatcher(task.entry);
  const own = readCode(copy).filter(({ name, digest }) =>
    only ? only.includes(name) : isEntry(name) && !given.has(digest),
  );
  const fileAt = (path: string): (typeof own)[number] | undefined =>
    own.find(({ name }) => name === nameOf(path));

  let simulator: Simulator;
  try {
    const mayBeMain = (path: string): boolean => fileAt(path) !== undefined;
    simulator = buildSimulator(home, { protection, home, secrets }, mayBeMain);
  } catch (error) {
    const { status, problem, details = null } = failureOf(error, home);
    const failed =
      status === 'no-code'
        ? unmarked(status, 'there is no C++ program of their own with a main function')
        : { ...unmarked(status, problem), details };
    return { ...failed, obstacles, choices: notes };
  }

  const { binary, entry, others } = simulator;
  const confinement = { protection, secrets };
  const report = await refereeSimulator(binary, { ...simulatorTask, seed: task.seed, confinement });
  const sources = new Map([...simulator.sources].map(([path, text]) => [nameOf(path), text]));
  const choice = `${nameOf(entry)} counts, and not ${someOf(others.map(nameOf))}`;
  const common = {
    ...codeOf({ file: fileAt(entry)!, sources }, copy, assessing),
    ...{ protection, obstacles, choices: others.length > 0 ? [choice, ...notes] : notes },
  };
  if (!report.runs.some(({ hasTrace }) => hasTrace)) {
    const { kind, message } = report.runs[0]!.problem!;
    const problem = kind === 'no-trace' ? message : `The program prints no trace. ${message}`;
    return { ...unmarked('not-run', problem), ...common };
  }
  const result = refereed(report, simulatorTask);
  return {
    ...{ ...common, status: 'marked', problem: null, details: null, measured: null },
    refereed: result,
    doubts: doubtsAbout(result),
    mayBeKept:
      obstacles.length === 0 && report.runs.every(({ problem }) => problem?.kind !== 'hang'),
  };
}
