import { InputError } from '@robotwar/core';
import { HOOKS_OF, misspeltHooks } from './misspelt-hooks.ts';
import { codeLines, type Module, type Program } from './program.ts';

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
  hint?: string,
): InputError {
  const excerpt = line === undefined ? undefined : text?.split('\n')[line - 1];
  return new InputError(path, [{ severity: 'error', message, hint, line, column, excerpt }]);
}

/** Our complaints about a class start with its name, and often with the member at fault. */
function placeOfClass(program: Program, complaint: string): Place | undefined {
  const [, name, dotted, upgrades] =
    /^(?:\w+Error: )?([\p{L}\p{N}_]+)(?:\.(\w+)| (upgrade)s)?/u.exec(complaint) ?? [];
  const declaration = new RegExp(`^[\\w ]*\\bclass ${name}(?![\\p{L}\\p{N}_])`, 'u');
  const member = dotted ?? upgrades;
  const memberDeclaration = new RegExp(`^[\\w\\s]*\\b${member}\\s*[(:=]`);
  for (const module of program) {
    const lines = codeLines(module);
    const start = lines.findIndex((text) => declaration.test(text));
    if (start < 0) continue;
    const body = lines.slice(start + 1);
    const next = body.findIndex((text) => /\bclass\b/.test(text) || memberDeclaration.test(text));
    const isMember = member && next >= 0 && memberDeclaration.test(body[next]!);
    return { module, line: start + 1 + (isMember ? next + 1 : 0) };
  }
  return undefined;
}

/** What is no `Error` has no stack trace, but a program seldom throws such a thing in two places. */
export function placeOfBareThrow(program: Program): Place | undefined {
  const places = program.flatMap((module) =>
    codeLines(module).flatMap((text, index) =>
      /\bthrow\b(?!\s*(new\b|\w*Error\())/.test(text) ? [{ module, line: index + 1 }] : [],
    ),
  );
  return places.length === 1 ? places[0] : undefined;
}

/** Why a program that compiled could not be loaded. */
export function loadProblem(program: Program, message: string, thrownAt?: Place): InputError {
  const missing = /^\S+ has no (\w+)\(\)/.exec(message)?.[1];
  const slips = missing ? misspeltHooks(program, [...HOOKS_OF.robot, ...HOOKS_OF.agent]) : [];
  const slip = slips.find(({ hook }) => hook === missing);
  if (slip) {
    const hint = `${slip.diagnostic.message}: ${slip.diagnostic.hint}`;
    return new InputError(slip.path, [{ ...slip.diagnostic, severity: 'error', message, hint }]);
  }
  const place = thrownAt ?? placeOfClass(program, message);
  return problemAt(place?.module ?? program[0]!, message, place?.line);
}
