import { InputError } from '@robotwar/core';

/** A file cannot run on this machine, and that says nothing about its author's work. */
export class CannotRunError extends InputError {}

export function cannotRun(path: string, message: string, hint?: string): CannotRunError {
  return new CannotRunError(path, [{ severity: 'error', message, hint }]);
}
