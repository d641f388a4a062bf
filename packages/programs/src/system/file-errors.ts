import { InputError } from '@robotwar/core';

/** A file cannot run on this machine, and that says nothing about its author's work. */
export class CannotRunError extends InputError {}

export function cannotRun(path: string, message: string, hint?: string): CannotRunError {
  return new CannotRunError(path, [{ severity: 'error', message, hint }]);
}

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
