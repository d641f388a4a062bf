import { InputError } from '@robotwar/core';
import { printable, UsageError } from '@robotwar/core/internal/support';
import { CommanderError } from 'commander';
import { printDiagnostics } from './output.ts';

/** Ctrl-C stopped a command, and the message says what is kept. It exits with 130. */
export class Interrupted extends Error {}

/** A command has printed its verdict, which is bad. It exits with 1. */
export class Failed extends Error {}

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A signal must not end the process at once, or students' private copies would stay on the disk. */
export function withStopSignal<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  for (const name of STOP_SIGNALS) process.on(name, interrupt);
  return work(interruption.signal).finally(() => {
    for (const name of STOP_SIGNALS) process.off(name, interrupt);
  });
}

/** Prints why the program failed, without a stack trace, and returns the exit code. */
export function reportFailure(failure: unknown): number {
  if (failure instanceof Interrupted) {
    console.error(failure.message);
    return 130;
  }
  if (failure instanceof Failed) return 1;
  if (failure instanceof CommanderError) return failure.exitCode === 0 ? 0 : 2;
  if (failure instanceof InputError) {
    printDiagnostics(failure.file, failure.diagnostics);
    return 2;
  }
  const message = failure instanceof Error ? failure.message : String(failure);
  console.error(`error: ${message.split('\n').map(printable).join('\n')}`);
  if (process.env.ROBOTWAR_DEBUG) console.error(failure);
  return failure instanceof UsageError ? 2 : 1;
}
