import { printable } from '@robotwar/core/internal/support';

function quoted(word: string): string {
  if (/^[\p{L}\p{N}_./:=@+-]+$/u.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command that the user can paste into their shell. */
export function commandLine(
  words: readonly (string | number)[],
  program = process.env.ROBOTWAR_COMMAND ?? 'robotwar',
): string {
  return printable([program, ...words.map((word) => quoted(String(word)))].join(' '));
}
