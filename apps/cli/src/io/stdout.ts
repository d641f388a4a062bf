import { styleText } from 'node:util';
import { fileErrorCause } from '@robotwar/programs/internal/system';

type Style = Parameters<typeof styleText>[0];

// Each write reports its own error.
process.stdout.on('error', () => undefined);
process.stderr.on('error', () => undefined);

/** Writes and waits for the reader. Returns false if the reader has gone, as `head` does. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (/^(EPIPE|EOF|ECONNRESET|ERR_STREAM_DESTROYED)$/.test(error.code ?? ''))
        resolve(false);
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

export function hasColour(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export function styled(style: Style, text: string): string {
  return hasColour() ? styleText(style, text) : text;
}
