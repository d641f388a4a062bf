import { InputError, type Diagnostic } from '@robotwar/core';
import { splitFault } from '@robotwar/exercises/internal/games';

export const ROBOT_FILE = 'Robot.ts';
export const AGENT_FILE = 'Agent.ts';

export interface CodeReport {
  /** The classes that the code exports, each with a few words on what it can do. */
  readonly types: readonly {
    readonly name: string;
    readonly about: string;
    /** Whether it is a robot of the 2025 edition. */
    readonly thinks?: boolean;
  }[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The line of the user's own file that a fault's place names. */
export function lineOf(place: string | null): number | undefined {
  const [, file, line] = /^(.+):(\d+)$/.exec(place ?? '') ?? [];
  return file === ROBOT_FILE || file === AGENT_FILE ? Number(line) : undefined;
}

/** A fault of the editor's short trial game. */
export function faultDiagnostic(fault: string): Diagnostic {
  const { cause, place } = splitFault(fault);
  return {
    severity: 'warning',
    message: cause,
    hint: 'this happened in a trial game',
    line: lineOf(place),
  };
}

/** The report on code that would not load. */
export function refusalReport(thrown: unknown): CodeReport {
  if (!(thrown instanceof InputError)) throw thrown;
  return { types: [], diagnostics: thrown.diagnostics };
}
