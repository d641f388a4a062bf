import { InputError } from '@robotwar/core';
import { HOOKS_OF, misspeltHooks } from './misspelt-hooks.ts';
import type { Module, Program } from './program.ts';

/** A line of one of a program's files. */
export interface Place {
  readonly module: Module;
  readonly line: number;
}

export function baseName(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}

/** The innermost line of a stack trace that is in the program, whose files it calls `labels`. */
export function placeIn(
  stack: unknown,
  program: Program,
  labels: readonly string[],
): Place | undefined {
  for (const frame of typeof stack === 'string' ? stack.split('\n') : []) {
    const [, before = '', line] = /^(.*?):(\d+)(:\d+)?\)?$/.exec(frame.slice(-2000)) ?? [];
    const module = program[labels.findIndex((label) => before.endsWith(label))];
    if (module !== undefined) return { module, line: Number(line) };
  }
  return undefined;
}

/** "Mine.ts:12": without the folder, so that a replay is the same wherever it was made. */
export function describePlace(place: Place | undefined): string | undefined {
  return place && `${baseName(place.module.path)}:${place.line}`;
}

export function withPlace(message: string, place: string | undefined): string {
  return place === undefined ? message : `${message} (${place})`;
}

export function problemAt(
  { path, text }: { readonly path: string; readonly text?: string },
  message: string,
  line?: number,
  column?: number,
): InputError {
  const excerpt = line === undefined ? undefined : text?.split('\n')[line - 1];
  return new InputError(path, [{ severity: 'error', message, line, column, excerpt }]);
}

/** Our complaints about a class start with its name. */
function placeOfClass(program: Program, complaint: string): Place | undefined {
  const name = /^[\p{L}\p{N}_]+/u.exec(complaint)?.[0];
  const declaration = new RegExp(`^[\\w ]*\\bclass ${name}(?![\\p{L}\\p{N}_])`, 'u');
  for (const module of program) {
    const line = module.text.split('\n').findIndex((text) => declaration.test(text)) + 1;
    if (line > 0) return { module, line };
  }
  return undefined;
}

/** Why a program that compiled could not be loaded. */
export function loadProblem(program: Program, message: string, thrownAt?: Place): InputError {
  const missing = /^\S+ has no (\w+)\(\)/.exec(message)?.[1];
  const slip =
    missing &&
    misspeltHooks(program, [...HOOKS_OF.robot, ...HOOKS_OF.agent]).find(
      ({ hook }) => hook === missing,
    );
  if (slip) {
    const { diagnostic } = slip;
    return new InputError(slip.path, [
      {
        ...diagnostic,
        severity: 'error',
        message,
        hint: `${diagnostic.message}: ${diagnostic.hint}`,
      },
    ]);
  }
  const place = thrownAt ?? placeOfClass(program, message);
  return problemAt(place?.module ?? program[0]!, message, place?.line);
}
