// Results go to standard output, and messages to standard error.
import type { Diagnostic } from '@robotwar/core';
import { formatDiagnostics, printable } from '@robotwar/core/internal/support';
import { fileErrorCause, OutputFile } from '@robotwar/programs/internal/system';
import { widthOf } from './text.ts';

export interface JsonOption {
  readonly json?: boolean;
}

const READER_HAS_GONE = /^(EPIPE|EOF|ECONNRESET|ERR_STREAM_DESTROYED)$/;

// Each write reports its own error.
process.stdout.on('error', () => undefined);
process.stderr.on('error', () => undefined);

/** Writes and waits for the reader. Returns false if the reader has gone, as `head` does. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (READER_HAS_GONE.test(error.code ?? '')) resolve(false);
      else reject(new Error(`cannot write the output: ${fileErrorCause(error)}`));
    });
  });
}

export function printJson(document: unknown): Promise<boolean> {
  // JSON.stringify leaves these control characters as they are.
  const json = JSON.stringify(document, null, 2).replace(
    /[\x7f-\x9f]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );
  return print(`${json}\n`);
}

/** Prints the document if `--json` was given, and otherwise the text. */
export async function printResult(
  { json }: JsonOption,
  document: unknown,
  text: () => string,
): Promise<void> {
  await (json ? printJson(document) : print(text()));
}

/** The file that an option names, if it was given. */
export function openOutput(path: string | undefined): OutputFile | undefined {
  return path === undefined ? undefined : new OutputFile(path);
}

/** One line, which may hold users' text. */
export function printMessage(message: string): void {
  console.error(printable(message));
}

export function printDiagnostics(file: string, diagnostics: readonly Diagnostic[]): void {
  if (diagnostics.length > 0) console.error(formatDiagnostics(file, diagnostics, widthOf));
}
