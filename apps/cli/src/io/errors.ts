import { InputError, type Diagnostic } from '@robotwar/core';
import { formatDiagnostics, printable } from '@robotwar/core/internal/support';
import { CommanderError } from 'commander';
import { widthOf } from './text-width.ts';

/** A mistake in how the program was called. It exits with 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** Ctrl-C stopped a command, which has said so itself. It exits with 130. */
export class Interrupted extends Error {}

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'it is locked',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'its name is too long',
};

/** The cause of a failed file operation, in plain words. */
export function fileErrorCause(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? message;
}

export function inputError(file: string, message: string, hint?: string): InputError {
  return new InputError(file, [{ severity: 'error', message, hint }]);
}

export function printDiagnostics(file: string, diagnostics: readonly Diagnostic[]): void {
  if (diagnostics.length > 0) console.error(formatDiagnostics(file, diagnostics, widthOf));
}

/** Prints why the program failed, without a stack trace, and returns the exit code. */
export function reportFailure(failure: unknown): number {
  if (failure instanceof Interrupted) return 130;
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
