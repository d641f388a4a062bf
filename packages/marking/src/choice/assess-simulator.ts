// What a worker does with a hand-in that is a whole simulator.
import { rulesOf } from '@robotwar/core/internal/referee';
import { listed } from '@robotwar/core/internal/support';
import { buildSimulator, refereeSimulator } from '@robotwar/programs/internal/simulators';
import type { Simulator, SimulatorReport } from '@robotwar/programs/internal/simulators';
import { unmarked, type Assessment, type Refereed } from '../marks/results.ts';
import { someOf } from '../marks/words.ts';
import type { SimulatorTask } from '../measuring/simulator-task.ts';
import { candidatesIn, codeOf, type Assessing } from './assess.ts';
import { readCode } from './candidates.ts';
import { failureOf, nameBelow, namedBelow } from './try-candidate.ts';

/** The score is the weighted share of the rules that came up and were never broken. */
function refereed(report: SimulatorReport, { weights }: SimulatorTask): Refereed {
  const { findings, exercised } = report;
  const rules = rulesOf(report.edition!).map((rule): Refereed['rules'][number] => {
    const isBroken = findings.some((finding) => finding.rule === rule);
    const outcome = isBroken ? 'broken' : exercised.includes(rule) ? 'kept' : 'never came up';
    return { rule, weight: weights[rule] ?? 1, outcome };
  });
  const weightOf = (some: typeof rules): number => some.reduce((sum, each) => sum + each.weight, 0);
  const score = weightOf(rules.filter(({ outcome }) => outcome === 'kept')) / weightOf(rules);
  return { ...report, rules, score };
}

function doubtsAbout({ runs, rules, score }: Refereed): string[] {
  const problems = new Map(runs.map(({ problem }) => [problem?.kind, problem?.message]));
  const missed = rules.filter(({ outcome, weight }) => outcome === 'never came up' && weight > 0);
  return [
    ...[...problems.values()].map((message) => message?.replace(/\.$/, '')),
    missed.length > 0 &&
      `it earns nothing for ${listed(missed.map(({ rule }) => rule))}, which never came up`,
    score === 0 && 'it keeps no rule that counts',
  ].filter((each) => typeof each === 'string');
}

export async function assessSimulator(
  assessing: Assessing,
  rules: SimulatorTask,
): Promise<Assessment> {
  const { copy, task, protection = 'none', secrets } = assessing;
  const { home, notes, obstacles } = copy;
  const nameOf = (path: string): string => nameBelow(home, path);
  const own = new Map(candidatesIn(readCode(copy), assessing).map((file) => [file.name, file]));
  let simulator: Simulator;
  try {
    simulator = buildSimulator(home, { protection, home, secrets }, (path) =>
      own.has(nameOf(path)),
    );
  } catch (error) {
    const { status, problem, details = null } = failureOf(error, home);
    const noMain = unmarked(status, 'there is no C++ program of their own with a main function');
    const failed = status === 'no-code' ? noMain : { ...unmarked(status, problem), details };
    return { ...failed, obstacles, choices: notes };
  }

  const { binary, entry, others } = simulator;
  const confinement = { protection, secrets };
  const report = await refereeSimulator(binary, { ...rules, seed: task.seed, confinement });
  const file = own.get(nameOf(entry))!;
  const sources = namedBelow(home, simulator.sources);
  const choice = `${file.name} counts, and not ${someOf(others.map(nameOf))}`;
  const choices = others.length > 0 ? [choice, ...notes] : notes;
  const common = { ...codeOf({ file, sources }, assessing), protection, obstacles, choices };
  const tried = { file: file.name, digest: file.digest, name: null, score: null };
  if (!report.runs.some(({ hasTrace }) => hasTrace)) {
    const { kind, message } = report.runs[0]!.problem!;
    const problem = kind === 'no-trace' ? message : `The program prints no trace. ${message}`;
    const candidates = [{ ...tried, status: 'not-run' as const }];
    return { ...unmarked('not-run', problem), ...common, candidates };
  }
  const result = refereed(report, rules);
  const hasHung = report.runs.some(({ problem }) => problem?.kind === 'hang');
  return {
    ...{ ...common, status: 'marked', problem: null, details: null, measured: null },
    refereed: result,
    candidates: [{ ...tried, status: 'marked', score: result.score }],
    doubts: doubtsAbout(result),
    mayBeKept: obstacles.length === 0 && !hasHung,
  };
}
