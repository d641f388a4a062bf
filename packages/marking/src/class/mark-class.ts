// The promised API: what the `mark` commands do, without a terminal.
import { randomInt } from 'node:crypto';
import { UsageError } from '@robotwar/core/internal/support';
import type { RulesName, Size } from '@robotwar/wumpus';
import { marksDocument, type ClassMarks } from '../gradebook/marks-table.ts';
import { buildClassReport } from '../marks/class-report.ts';
import { rosterOf } from '../marks/graded-results.ts';
import type { ClassResults, ClassSetup } from '../marks/results.ts';
import type { SimulatorOptions } from '../measuring/simulator-task.ts';
import { checkOptions } from './check-options.ts';
import { MarkingRun } from './marking-run.ts';
import { refuseOtherOverrides } from './folder-overrides.ts';
import { refuseOutputsInside, writeClassFolder } from './write-folder.ts';

/** Each setting is the option of the same name of `robotwar mark` or `robotwar wumpus mark`. */
export interface MarkOptions extends SimulatorOptions {
  readonly game: 'robots' | 'wumpus';
  /** Drawn at random if it is left out. */
  readonly seed?: number;
  readonly exercise?: string;
  readonly against?: readonly string[];
  readonly chassis?: string;
  readonly arena?: string;
  readonly rounds?: number;
  readonly lives?: number;
  readonly team?: number;
  readonly rules?: RulesName;
  readonly size?: Size;
  readonly worlds?: number;
  readonly worldsFrom?: string;
  readonly tries?: number;
  readonly zero?: string;
  readonly full?: string;
  readonly budget?: number;
  readonly entry?: readonly string[];
  readonly given?: readonly string[];
  readonly forbid?: readonly string[];
  readonly sheet?: string;
  readonly column?: string;
  readonly outOf?: number;
  readonly groups?: string;
  readonly overrides?: string;
  readonly allowPrograms?: boolean;
  readonly jobs?: number;
  /** A folder that keeps finished results, so that marking again plays only what has changed. */
  readonly cache?: string;
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  onProgress?(progress: { done: number; total: number }): void;
  onWarning?(warning: string): void;
}

const MOST_DRAWN_SEED = 1_000_000_000;

/** The games behind each result, which are too large to be part of it. */
const evidence = new WeakMap<
  ClassMarks,
  { setup: ClassSetup; results: ClassResults; inputs: readonly string[] }
>();

/** Marks a downloaded folder or archive. It prints nothing, and changes nothing in the download. */
export async function markClass(path: string, options: MarkOptions): Promise<ClassMarks> {
  checkOptions(options);
  const { seed = randomInt(MOST_DRAWN_SEED), signal = new AbortController().signal } = options;
  const { jobs, cache, onProgress } = options;
  const settings = Object.entries(options).filter(([, value]) => value !== undefined);
  const run = await MarkingRun.open(path, {
    ...Object.fromEntries(settings),
    game: options.game,
    seed,
  });
  try {
    let done = 0;
    const results = await run.play({
      ...{ jobs, cache, signal, secrets: cache === undefined ? [] : [cache] },
      onResult(result) {
        onProgress?.({ done: ++done, total: run.students });
        return result;
      },
    });
    signal.throwIfAborted();
    const marks = marksDocument(buildClassReport(run.setup, results));
    evidence.set(marks, { setup: run.setup, results, inputs: run.inputs });
    return marks;
  } finally {
    run.close();
  }
}

/**
 * Writes the report, the gradebook and each student's feedback for the object that `markClass`
 * gave. Returns a note for each file in the folder that it set aside or removed.
 */
export function writeMarks(marks: ClassMarks, folder: string): readonly string[] {
  const found = evidence.get(marks);
  if (found === undefined)
    throw new UsageError('writeMarks needs the object that markClass gave, and not a copy of it');
  refuseOutputsInside(found.inputs, folder);
  refuseOtherOverrides(folder, rosterOf(found.setup, found.results.students));
  const { notes, problems } = writeClassFolder(folder, found.setup, found.results);
  if (problems.length > 0) throw new Error(problems.map(({ message }) => message).join('\n'));
  return notes;
}
