import { join, posix, relative, sep } from 'node:path';
import { InputError } from '@robotwar/core';
import { formatDiagnostics, NoPlayerError, shorten } from '@robotwar/core/internal/support';
import type { Measured } from '@robotwar/exercises/internal/results';
import type { Task } from '@robotwar/exercises/internal/task';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import type { Confinement, Protection } from '@robotwar/programs/internal/process';
import { CannotRunError } from '@robotwar/programs/internal/system';
import type { Status } from '../marks/results.ts';
import { measureFile } from '../measuring/code-loader.ts';
import type { CodeFile } from './candidates.ts';

/** A file, or one of its classes. */
export interface Candidate {
  readonly file: CodeFile;
  readonly className?: string;
}

/** Where a hand-in's code runs. */
export interface Workplace extends Omit<Confinement, 'protection'> {
  /** Undefined if programs may not run. */
  readonly protection: Protection | undefined;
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

export const classOf = (tried: Tried): string | undefined =>
  hasPlayed(tried) ? tried.measured.name : tried.className;

export const nameBelow = (home: string, path: string): string =>
  relative(home, path).replaceAll(sep, '/');

export const namedBelow = (home: string, sources: Loaded['sources']): Loaded['sources'] =>
  new Map([...sources].map(([path, text]) => [nameBelow(home, path), text]));

export function failureOf(error: unknown, home: string): Omit<Failed, keyof Loaded> {
  const asHandedIn = (text: string): string => text.replaceAll(home + sep, '');
  if (!(error instanceof InputError))
    return { status: 'not-run', problem: asHandedIn(`robotwar failed on it: ${String(error)}`) };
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
  const suffix = className === undefined ? '' : `:${className}`;
  const word = join(home, file.name) + suffix;
  const subject = { word, shownAs: posix.basename(file.name) + suffix };
  const confinement = { protection: protection ?? 'none', home, secrets };
  try {
    const attempt = await measureFile(subject, task, confinement);
    const loaded = { file, className, sources: namedBelow(home, attempt.sources) };
    return 'refusal' in attempt
      ? { ...loaded, status: 'not-admitted', problem: attempt.refusal, others: attempt.others }
      : { ...loaded, status: 'marked', measured: attempt.measured };
  } catch (error) {
    return { ...alone, ...failureOf(error, home) };
  }
}
