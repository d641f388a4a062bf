// What marking gives, as plain data: caches and shards store it, and reports show it.
import type { Rule } from '@robotwar/core';
import type { Measured } from '@robotwar/exercises/internal/results';
import { markFor, type Variant } from '@robotwar/exercises/internal/task';
import type { Protection } from '@robotwar/programs/internal/process';
import type { SimulatorReport } from '@robotwar/programs/internal/simulators';
import type { SimulatorTask } from '../measuring/simulator-task.ts';
import type { Member, Roster } from '../roster/roster.ts';
import type { OwnCode } from '../similarity/own-code.ts';

export type Status =
  'marked' | 'no-code' | 'does-not-load' | 'not-admitted' | 'not-run' | 'no-hand-in';

/** A file, or a class in one, that was loaded to see whether it plays. */
export interface TriedFile {
  /** As the student named it. */
  readonly file: string;
  readonly digest: string;
  /** Of the class. */
  readonly name: string | null;
  readonly status: Status;
  /** In the trial games, if there were any. */
  readonly score: number | null;
}

/** What the referee makes of a whole simulator. */
export interface Refereed extends SimulatorReport {
  readonly rules: readonly {
    readonly rule: Rule;
    readonly weight: number;
    readonly outcome: 'kept' | 'broken' | 'never came up';
  }[];
  /** From 0 to 1. */
  readonly score: number;
}

/** What became of a hand-in. It depends on its files and the task alone. */
export interface Assessment extends OwnCode {
  readonly status: Status;
  /** The file that was chosen, as the student named it. */
  readonly file: string | null;
  /** Why it is not marked. */
  readonly problem: string | null;
  /** The same with its line and a hint, where there are such. */
  readonly details: string | null;
  /** What was chosen among several, and why. */
  readonly choices: readonly string[];
  /** What held the code while it ran. */
  readonly protection: Protection | 'sandbox' | null;
  /** The fingerprint of the code that was chosen. */
  readonly code: string | null;
  readonly measured: Measured | null;
  // Shards of the first release lack the rest.
  /** In place of `measured`, for a whole simulator. */
  readonly refereed?: Refereed;
  readonly candidates?: readonly TriedFile[];
  /** What the teacher should know about a hand-in that played. */
  readonly doubts?: readonly string[];
  /** What loading the chosen file remarked on, each with its line and a hint. */
  readonly warnings?: readonly string[];
  /** Why some of it could not be judged here. */
  readonly obstacles?: readonly string[];
  /** False if it may change with what is installed, the clock or the baselines. */
  readonly mayBeKept?: boolean;
}

export interface StudentResult extends Assessment, Pick<Member, 'student' | 'id' | 'folder'> {
  /** In the download: the file that was chosen, or else the hand-in. */
  readonly path: string;
  readonly isLate: boolean;
  readonly candidates?: readonly (TriedFile & { readonly path: string })[];
}

export interface Baseline {
  /** Null for a score that was given as a number. */
  readonly name: string | null;
  readonly score: number;
}

export interface Scale {
  readonly zero: Baseline;
  readonly full: Baseline;
}

export type Scales = Partial<Record<Variant, Scale>>;

/** All that decides a class's marks. Shards must agree on it. */
export interface ClassSetup {
  readonly game: 'robots' | 'wumpus';
  readonly version: string;
  readonly title: string | null;
  readonly brief: string | null;
  readonly seed: number;
  readonly budget: number;
  /** Such as "on 14 x 10 cells, up to 400 steps, with 3 lives". */
  readonly setting: string;
  /** For each edition, what sets the limit. */
  readonly chassis: Readonly<Record<string, string>>;
  readonly baselines: { readonly zero?: string; readonly full?: string };
  readonly allowPrograms: boolean;
  readonly simulators?: SimulatorTask;
  /** Fingerprints. */
  readonly task: string;
  readonly download: string;
  readonly layouts: readonly string[];
  readonly passedOver: readonly string[];
  /** Shards of the first release lack it. */
  readonly roster?: Roster;
}

export interface ClassResults {
  readonly students: StudentResult[];
  readonly scales: Scales;
}

/** From 0 to 100, to one decimal. Null if the work could not be run here. */
export function markOf({ status, measured, refereed }: Assessment, scales: Scales): number | null {
  if (refereed) return markFor(refereed.score, 0, 1);
  if (measured === null) return status === 'not-run' || status === 'no-hand-in' ? null : 0;
  const { zero, full } = scales[measured.variant]!;
  return markFor(measured.score, zero.score, full.score);
}

export function unmarked(status: Status, problem: string): Assessment {
  const nothing = { file: null, details: null, protection: null, code: null, measured: null };
  return { ...nothing, status, problem, choices: [], isStarter: false };
}

/** A 0 stands only if all of the hand-in was judged: the real work may lie in the rest. */
export function withoutDoubtfulZero(assessment: Assessment, scales: Scales): Assessment {
  const { obstacles = [], measured, problem, file } = assessment;
  if (obstacles.length === 0 || markOf(assessment, scales) !== 0) return assessment;
  const rest = (measured ?? assessment.refereed) ? `${file} plays, but would get 0` : problem;
  const causes = [...new Set(file === null ? obstacles : [...obstacles, rest])].join('; ');
  return { ...assessment, status: 'not-run', problem: causes, measured: null, refereed: undefined };
}
