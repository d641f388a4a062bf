import { join, posix, relative, sep } from 'node:path';
import { InputError } from '@robotwar/core';
import { formatDiagnostics, NoPlayerError, shorten } from '@robotwar/core/internal/support';
import type { Measured } from '@robotwar/exercises/internal/results';
import type { Task } from '@robotwar/exercises/internal/task';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import type { Confinement, Protection } from '@robotwar/programs/internal/process';
import { CannotRunError } from '@robotwar/programs/internal/system';
import type { Status } from '../marks/results.ts';
import { measureFile } from '../measuring/measure.ts';
import type { CodeFile } from './candidates.ts';

/** A file, or one of its classes. */
export interface Candidate {
  readonly file: CodeFile;
  readonly className?: string;
}

/** Where a hand-in's code runs. */
export interface Workplace {
  readonly home: string;
  /** Undefined if programs may not run. */
  readonly protection: Protection | undefined;
  readonly secrets: readonly string[];
}

interface Loaded extends Candidate {
  /** The names and texts of the files that it loaded, or of itself if it did not load. */
  readonly sources: ReadonlyMap<string, string>;
}

export interface Played extends Loaded {
  readonly status: 'marked';
  readonly measured: Measured;
}

export interface Failed extends Loaded {
  readonly status: Exclude<Status, 'marked'>;
  readonly problem: string;
  /** The problem with its line and a hint. */
  readonly details?: string;
  /** The file's other classes, if it loaded. */
  readonly others?: readonly string[];
}

export type Tried = Played | Failed;

export const hasPlayed = (tried: Tried): tried is Played => tried.status === 'marked';

export function failureOf(
  error: unknown,
  home: string,
): Pick<Failed, 'status' | 'problem' | 'details'> {
  const asHandedIn = (text: string): string => text.replaceAll(home + sep, '');
  if (!(error instanceof InputError)) {
    return { status: 'not-run', problem: asHandedIn(`robotwar failed on it: ${String(error)}`) };
  }
  const { message, hint, line } = error.diagnostics.find(({ severity }) => severity === 'error')!;
  // A file that is not the student's is the teacher's or this machine's.
  const isOwn = error.file.startsWith(home) && !(error instanceof CannotRunError);
  const place = line === undefined ? error.file : `${error.file}:${line}`;
  const cure = !isOwn && hint ? `; ${hint}` : '';
  const problem = shorten(asHandedIn(`${place}: ${message}${cure}`), 600);
  if (!isOwn) return { status: 'not-run', problem };
  const details = asHandedIn(formatDiagnostics(error.file, error.diagnostics));
  return { status: error instanceof NoPlayerError ? 'no-code' : 'does-not-load', problem, details };
}

/** Loads a candidate and plays a task's games with it. */
export async function tryCandidate(
  { file, className }: Candidate,
  task: Task,
  { home, protection, secrets }: Workplace,
): Promise<Tried> {
  const alone = { file, className, sources: new Map([[file.name, file.text]]) };
  if (isChildProgram(file.name) && protection === undefined) {
    const problem = `${file.name} is a program, and runs only with --allow-programs`;
    return { ...alone, status: 'not-run', problem };
  }
  const confinement: Confinement = { protection: protection ?? 'none', home, secrets };
  const path = join(home, file.name);
  const subject = {
    word: className === undefined ? path : `${path}:${className}`,
    shownAs: posix.basename(file.name) + (className === undefined ? '' : `:${className}`),
  };
  try {
    const attempt = await measureFile(subject, task, confinement);
    const nameOf = (source: string): string => relative(home, source).replaceAll(sep, '/');
    const sources = new Map([...attempt.sources].map(([source, text]) => [nameOf(source), text]));
    const loaded = { file, className, sources };
    return 'refusal' in attempt
      ? { ...loaded, status: 'not-admitted', problem: attempt.refusal, others: attempt.others }
      : { ...loaded, status: 'marked', measured: attempt.measured };
  } catch (error) {
    return { ...alone, ...failureOf(error, home) };
  }
}
