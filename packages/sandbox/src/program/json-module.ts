import { problemAt } from './places.ts';

/** What is wrong with a text as JSON, in the engine's words. */
function complaintAbout(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Node gives no position for an unexpected character, so that is found by halving the text. */
function positionOf(complaint: string, text: string): number {
  const told = /at position (\d+)/.exec(complaint);
  if (told) return Number(told[1]);
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (complaintAbout(text.slice(0, middle + 1))?.startsWith('Unexpected token')) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The code of a module that exports a `.json` file's value. Throws an `InputError`. */
export function jsonModuleCode(path: string, text: string): string {
  const complaint = complaintAbout(text);
  if (complaint === undefined) return `module.exports = JSON.parse(${JSON.stringify(text)});`;
  const { length } = text.trimEnd();
  const position = Math.min(positionOf(complaint, text), length);
  const lines = text.slice(0, position).split('\n');
  const found = /^[^\n]{1,20}/.exec(text.slice(position, length))?.[0];
  const cause = found === undefined ? 'it ends too soon' : `it goes wrong at ${found}`;
  // Without an excerpt, since a table is often one very long line.
  const column = lines.at(-1)!.length + 1;
  throw problemAt({ path }, `this is not valid JSON: ${cause}`, lines.length, column);
}
