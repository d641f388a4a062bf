import type { Exercise } from '@robotwar/exercises/internal/format';
import { measureBaseline, measureScale } from '@robotwar/exercises/internal/players';
import type { Baselines, Task, Variant } from '@robotwar/exercises/internal/task';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { STARTERS } from '@robotwar/programs/internal/starters';
import { workerData } from 'piscina';
import { assess, type Assessing } from '../choice/assess.ts';
import { assessSimulator } from '../choice/assess-simulator.ts';
import type { CodeFile } from '../choice/candidates.ts';
import type { Assessment } from '../marks/results.ts';
import { withLoader } from '../measuring/code-loader.ts';
import type { SimulatorTask } from '../measuring/simulator-task.ts';
import { ownCodeFinder } from '../similarity/own-code.ts';
import type { Source } from '../similarity/tokens.ts';

export interface WorkerSetup extends Pick<Assessing, 'task' | 'protection' | 'secrets'> {
  readonly baselines: Partial<Baselines>;
  readonly simulators: SimulatorTask | undefined;
  /** The exercise's own. */
  readonly starters: Exercise['starters'];
  /** What the course handed out. */
  readonly given: readonly CodeFile[];
}

/** The build puts them here. */
declare const BUILT_IN_SOURCES: readonly Source[];

const setup = workerData as WorkerSetup;
const starters = [
  ...STARTERS.map(({ language, text }) => ({ name: language.endings[0]!, text: text('Mine') })),
  ...Object.entries(setup.starters ?? {}).map(([ending, text]) => ({ name: `.${ending}`, text })),
];
const findOwnCode = ownCodeFinder([...starters, ...setup.given], BUILT_IN_SOURCES);
const given = new Set(setup.given.map(({ digest }) => digest));
const trialScales: Record<string, readonly [number, number]> = {};

/** Also says whether the score may be kept. */
export async function scoreBaseline([word, variant]: [string, Variant]): Promise<
  [number, boolean]
> {
  const { task } = setup;
  const measured = await withLoader(task, (loader) => measureBaseline(word, variant, task, loader));
  // A program may read files that we do not know of.
  return [measured.score, !measured.cutByClock && !isChildProgram(word)];
}

async function scaleOf(variant: Variant, trial: Task): Promise<readonly [number, number]> {
  const [key, task] = [`${variant} ${trial.seed}`, { ...trial, baselines: setup.baselines }];
  return (trialScales[key] ??= await withLoader(task, (own) => measureScale(variant, task, own)));
}

export function assessCopy(job: Pick<Assessing, 'copy' | 'only'>): Promise<Assessment> {
  const assessing = { ...setup, ...job, given, findOwnCode, scaleOf };
  return setup.simulators ? assessSimulator(assessing, setup.simulators) : assess(assessing);
}
