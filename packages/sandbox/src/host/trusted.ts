import * as core from '@robotwar/core';
import { describeThrown, type Locate } from '@robotwar/core/internal/engine';
import { NoPlayerError } from '@robotwar/core/internal/support';
import type { Program } from '../program/program.ts';
import { exportedRobots, noRobotIn } from '../program/exported-robots.ts';
import { exportedClasses, outlineOf } from '../program/link.ts';
import type { ImportOther, Libraries, ModuleBody } from '../program/link.ts';
import { describePlace, loadProblem, placeIn, placeOfBareThrow } from '../program/places.ts';
import { inPlainWords } from '../program/plain-words.ts';

/** How the app runs trusted code. */
export interface TrustedHost {
  /** What a stack trace calls each of the program's files. */
  readonly labels: readonly string[];
  evaluate(code: string, label: string): unknown;
  readonly importOther: ImportOther;
}

/** Runs a program as ordinary code, and hands its classes to `use`. Throws an `InputError`. */
export function runTrusted<Result>(
  program: Program,
  host: TrustedHost,
  libraries: Libraries,
  use: (classes: ReadonlyMap<string, unknown>, locate: Locate) => Result,
): Result {
  const kind = '@robotwar/wumpus' in libraries ? 'agent' : 'robot';
  function placeOf(thrown: unknown): ReturnType<typeof placeIn> {
    if (Object(thrown) !== thrown) return placeOfBareThrow(program);
    const place = placeIn((thrown as Error | undefined)?.stack, program, host.labels);
    if (!place || !(thrown instanceof TypeError)) return place;
    const words = inPlainWords(thrown.message, program, place, kind);
    if (words) Reflect.set(thrown, 'message', words);
    return place;
  }
  const outline = outlineOf(program);
  try {
    const bodies = program.map(({ code }, index) => host.evaluate(code, host.labels[index]!));
    const classes = exportedClasses(outline, bodies as ModuleBody[], libraries, host.importOther);
    return use(classes, (thrown) => describePlace(placeOf(thrown)));
  } catch (thrown) {
    if (thrown instanceof NoPlayerError) throw thrown;
    const place = placeOf(thrown);
    throw loadProblem(program, describeThrown(thrown), place);
  }
}

export function trustedRobots(
  program: Program,
  host: TrustedHost,
): { types: core.RobotTypes; locate: Locate } {
  return runTrusted(program, host, { '@robotwar/core': core }, (classes, locate) => {
    const { types } = exportedRobots(classes);
    if (Object.keys(types).length === 0) throw noRobotIn(program);
    return { types, locate };
  });
}
