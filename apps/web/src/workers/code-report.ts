import type { Diagnostic } from '@robotwar/core';
import { splitFault } from '@robotwar/exercises/internal/games';

export const ROBOT_FILE = 'Robot.ts';
export const AGENT_FILE = 'Agent.ts';

/** A class that some code exports, with a few words on what it can do. */
export interface Exported {
  readonly name: string;
  readonly about: string;
  /** Whether it is a robot of the 2025 edition. */
  readonly thinks?: boolean;
}

export interface CodeReport {
  readonly types: readonly Exported[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The line of the user's own file that a fault's place names. */
export function lineOf(place: string | null): number | undefined {
  const [, file, line] = /^(.+):(\d+)$/.exec(place ?? '') ?? [];
  return file === ROBOT_FILE || file === AGENT_FILE ? Number(line) : undefined;
}

/** A fault of the editor's short trial game. */
export function faultDiagnostic(fault: string): Diagnostic {
  const { cause: message, place } = splitFault(fault);
  return {
    severity: 'warning',
    message,
    hint: 'this happened in a trial game',
    line: lineOf(place),
  };
}
