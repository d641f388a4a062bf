import { createRequire } from 'node:module';

type StringWidth = typeof import('string-width');

let library: StringWidth | undefined;

/** The terminal columns that a text takes. */
export function widthOf(text: string): number {
  if (/^[ -~±]*$/.test(text)) return text.length;
  // Loading its Unicode tables takes longer than a whole battle, and few names need them.
  library ??= createRequire(import.meta.url)('string-width') as StringWidth;
  return library.default(text);
}
