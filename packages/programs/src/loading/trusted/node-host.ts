import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { runInThisContext } from 'node:vm';
import { describePlace, placeIn, type Program, type TrustedHost } from '@robotwar/sandbox';
import { attempt } from '../../system/attempt.ts';
import { chosenTimeout } from '../../system/environment.ts';
import type { FileOptions } from '../loaded.ts';
import { callClock } from './call-clock.ts';
import { CHECKPOINT_NAMES, withCheckpoints } from './checkpoints.ts';
import { ownGlobals } from './own-globals.ts';

/**
 * Runs a program as Node would: it may also import Node's modules and installed packages. A call
 * that does not end throws a `Timeout`.
 */
export function nodeHost(
  program: Program,
  { onWarning, timeout }: FileOptions,
  Timeout: new (message: string) => Error = Error,
): TrustedHost {
  const labels = program.map(({ path }) => resolve(path));
  const locate = (thrown: unknown): string | undefined =>
    describePlace(placeIn((thrown as Error | undefined)?.stack, program, labels));
  const globals = ownGlobals(program[0]!.path, locate, onWarning);
  const check = callClock(Timeout, chosenTimeout(timeout));
  const names = [...CHECKPOINT_NAMES, ...Object.keys(globals)];
  return {
    labels,
    evaluate(code, filename): unknown {
      const source = `((${names.join()}) => ${withCheckpoints(code)})`;
      const define = runInThisContext(source, { filename }) as (...values: unknown[]) => unknown;
      return define(0, check, ...Object.values(globals));
    },
    importOther(specifier, importer, reason = 'there is no such package here'): unknown {
      if (/^(node:)?process$/.test(specifier)) return globals.process;
      const require = createRequire(labels[importer]!);
      if (attempt(() => require.resolve(specifier))) return require(specifier);
      throw new Error(`cannot import "${specifier}": ${reason}`);
    },
  };
}
