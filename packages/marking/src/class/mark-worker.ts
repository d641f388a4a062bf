import type { Exercise } from '@robotwar/exercises/internal/format';
import { measureBaseline, measureScale } from '@robotwar/exercises/internal/players';
import type { Baselines, Task, Variant } from '@robotwar/exercises/internal/task';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { STARTERS } from '@robotwar/programs/internal/starters';
import { workerData } from 'piscina';
import { assess, type Assessing } from '../choice/assess.ts';
import { assessSimulator } from '../choice/assess-simulator.ts';
import type { CodeFile } from '../choice/candidates.ts';
import type { PrivateCopy } from '../intake/unpack.ts';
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

export interface CopyJob extends Pick<Assessing, 'only'> {
  readonly copy: PrivateCopy;
}

export interface BaselineJob {
  readonly word: string;
  readonly variant: Variant;
  readonly task: Task;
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
const trialScales = new Map<string, readonly [number, number]>();

export async function scoreBaseline({
  word,
  variant,
  task,
}: BaselineJob): Promise<{ score: number; mayBeKept: boolean }> {
  const measured = await withLoader(task, (loader) => measureBaseline(word, variant, task, loader));
  // A program may read files that we do not know of.
  return { score: measured.score, mayBeKept: !measured.cutByClock && !isChildProgram(word) };
}

async function scaleOf(variant: Variant, task: Task): Promise<readonly [number, number]> {
  const key = `${variant} ${task.seed}`;
  if (!trialScales.has(key)) {
    const own = { ...task, baselines: setup.baselines };
    trialScales.set(key, await withLoader(task, (loader) => measureScale(variant, own, loader)));
  }
  return trialScales.get(key)!;
}

export function assessCopy({ copy, only }: CopyJob): Promise<Assessment> {
  const assessing = { ...setup, given, only, findOwnCode, scaleOf };
  const { simulators } = setup;
  return simulators ? assessSimulator(copy, assessing, simulators) : assess(copy, assessing);
}
