import { InputError } from '@robotwar/core';

export type ExerciseGame = 'robots' | 'wumpus';

/** By the ending of its files. */
export type StarterLanguage = 'ts' | 'cpp' | 'py' | 'java';

/** A task as its file gives it. Whatever it leaves out has a default. It never holds a seed. */
export interface Exercise {
  /** What messages call it. */
  readonly file: string;
  /** Undefined if nothing in it belongs to one game. */
  readonly game?: ExerciseGame;
  readonly title?: string;
  readonly brief?: string;
  readonly hint?: string;
  /** For the languages in which the hint is worded differently. */
  readonly hints?: Readonly<Partial<Record<StarterLanguage, string>>>;
  /** The code that students start from. */
  readonly starters?: Readonly<Partial<Record<StarterLanguage, string>>>;
  /** The score that passes. These three are as `parseScore` reads them; a baseline may be a player. */
  readonly goal?: string;
  readonly zero?: string;
  readonly full?: string;
  /** Seconds for all of one student's games. */
  readonly budget?: number;
  /** Patterns for the files of a hand-in that count. */
  readonly entry?: readonly string[];
  /** The folders and archives that the course handed out. */
  readonly given?: readonly string[];
  /** The built-in players on which a student may not build. */
  readonly forbid?: readonly string[];
  /** The grade for the mark 100. */
  readonly outOf?: number;
  /** A part of the header of the gradebook's column for the grades. */
  readonly column?: string;

  readonly against?: readonly string[];
  /** A built-in type or a file. */
  readonly chassis?: string;
  /** A file. */
  readonly arena?: string;
  /** The texts of such files, after as many empty lines as keep their line numbers. */
  readonly chassisText?: string;
  readonly arenaText?: string;
  readonly rounds?: number;
  readonly lives?: number;
  readonly team?: number;

  /** For whole simulators, as they are written: marking reads them. */
  readonly edition?: string;
  readonly reading?: readonly string[];
  readonly weights?: readonly string[];

  readonly rules?: string;
  readonly size?: { readonly width: number; readonly height: number };
  readonly worlds?: number;
  readonly worldsFrom?: string;
  readonly tries?: number;

  /** Where each setting stands. */
  readonly lines: Readonly<Record<string, number>>;
}

export const EXERCISE_LIMITS = Object.freeze({
  bytes: 200_000,
  opponents: 20,
  rounds: 10_000,
  worlds: 100_000,
  tries: 1000,
  budget: 86_400,
});

/** An error at the line of one of an exercise's settings. */
export function exerciseProblem(
  { file, lines }: Exercise,
  key: keyof Exercise,
  message: string,
  hint?: string,
): InputError {
  return new InputError(file, [{ severity: 'error', message, hint, line: lines[key] }]);
}

/** The value of "0.6", "60 %" or "-12.5". Undefined for anything else, such as a name. */
export function parseScore(text: string): number | undefined {
  const [, number, percent] =
    /^([+\-−]?(?:\d+(?:[.,]\d{1,2}|\.\d+)?|\.\d+))\s*(%)?$/.exec(text.trim()) ?? [];
  if (number === undefined) return undefined;
  return Number(number.replace(',', '.').replace('−', '-')) / (percent ? 100 : 1);
}

export const OUT_OF_RANGE = 'a number from 0.1 to 100,000';

/** The value of "20" or "12.5". Undefined for anything that is not in `OUT_OF_RANGE`. */
export function parseOutOf(text: string): number | undefined {
  const points = text.includes('%') ? undefined : parseScore(text);
  return points !== undefined && points >= 0.1 && points <= 100_000 ? points : undefined;
}

/** Why a score cannot be one on its scale, if it cannot. */
export function scoreProblem(text: string, isShare: boolean): string | undefined {
  const score = parseScore(text);
  if (score === undefined) return `"${text}" is not a score, such as ${isShare ? '60 %' : '150'}`;
  if (!isShare) return text.includes('%') ? `a score here is in points, not ${text}` : undefined;
  return score >= 0 && score <= 1
    ? undefined
    : `a score here is a share, such as 0.6 or 60%, not ${text}`;
}
