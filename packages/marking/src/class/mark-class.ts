// The promised API: what the `mark` commands do, without a terminal.
import { randomInt } from 'node:crypto';
import { LIMITS } from '@robotwar/core/internal/model';
import { checkSeed, UsageError } from '@robotwar/core/internal/support';
import { EXERCISE_LIMITS, OUT_OF_RANGE, parseOutOf } from '@robotwar/exercises/internal/format';
import { marksDocument, type ClassMarks } from '../gradebook/marks-table.ts';
import { buildClassReport } from '../marks/class-report.ts';
import type { ClassResults } from '../marks/results.ts';
import { MarkingRun, type RunSettings } from './marking-run.ts';
import { refuseOtherOverrides, refuseOutputsInside, writeClassFolder } from './marks-folder.ts';

/** Each setting is the option of the same name of `robotwar mark` or `robotwar wumpus mark`. */
export interface MarkOptions extends Omit<RunSettings, 'seed' | 'isOneStudent'> {
  /** Drawn at random if it is left out. */
  readonly seed?: number;
  readonly jobs?: number;
  /** A folder that keeps finished results, so that marking again plays only what has changed. */
  readonly cache?: string;
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  onProgress?(progress: { done: number; total: number }): void;
}

const MOST_DRAWN_SEED = 1_000_000_000;
const MOST = { ...EXERCISE_LIMITS, team: LIMITS.team, jobs: 256 };

/** The games behind each result, which are too large to be part of it. */
const evidence = new WeakMap<ClassMarks, Pick<MarkingRun, 'setup' | 'inputs'> & ClassResults>();

/** A program in JavaScript has no compiler to tell it of these mistakes. */
function checkOptions(options: MarkOptions): void {
  const { game, simulators, seed = 0, outOf = 1 } = options;
  const refusal = (words: string): Error => new UsageError(`the option ${words}`);
  if (game !== 'robots' && game !== 'wumpus') throw refusal("game is 'robots' or 'wumpus'");
  if (simulators && game !== 'robots') throw refusal("simulators is for the game 'robots'");
  if (parseOutOf(String(outOf)) !== outOf) throw refusal(`outOf is ${OUT_OF_RANGE}`);
  if (!Array.isArray(options.entry ?? [])) throw refusal('entry is a list of patterns');
  checkSeed(seed);
  for (const name of ['rounds', 'worlds', 'budget', 'tries', 'team', 'jobs'] as const) {
    const value = options[name] ?? 1;
    if (!Number.isInteger(value) || value < 1 || value > MOST[name])
      throw refusal(`${name} is a whole number from 1 to ${MOST[name]}`);
  }
}

/** Marks a downloaded folder or archive. It prints nothing, and changes nothing in the download. */
export async function markClass(path: string, options: MarkOptions): Promise<ClassMarks> {
  checkOptions(options);
  const { seed = randomInt(MOST_DRAWN_SEED), signal = new AbortController().signal } = options;
  const { jobs, cache, onProgress } = options;
  const run = await MarkingRun.open(path, { ...options, seed });
  const { setup, inputs } = run;
  const secrets = cache === undefined ? [] : [cache];
  const playing = run.play({ jobs, cache, signal, secrets, onProgress });
  const results = await playing.finally(() => run.close());
  signal.throwIfAborted();
  const marks = marksDocument(buildClassReport(setup, results));
  evidence.set(marks, { ...results, setup, inputs });
  return marks;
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
  refuseOtherOverrides(folder, found.setup.roster!);
  const written = writeClassFolder(folder, found.setup, found);
  written.throwProblems();
  return written.notes;
}
