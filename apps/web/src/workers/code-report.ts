import { InputError, type Diagnostic } from '@robotwar/core';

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

/** A fault at run time, at the line that its message names. */
export function faultDiagnostic(fault: string): Diagnostic {
  const [, message = fault, line] = /^(.*) \(\w+\.ts:(\d+)\)$/s.exec(fault) ?? [];
  const hint = 'this happened in a trial game';
  return { severity: 'warning', message, hint, line: line === undefined ? undefined : +line };
}

/** The report on code that would not load. */
export function refusalReport(thrown: unknown): CodeReport {
  if (!(thrown instanceof InputError)) throw thrown;
  return { types: [], diagnostics: thrown.diagnostics };
}
