import { InputError, type LeftOut } from '@robotwar/core';
import { whyTooStrong, type ChassisLimit } from '@robotwar/core/internal/contests';
import { printable } from '@robotwar/core/internal/support';
import { printDiagnostics } from '../io/errors.ts';
import { isChildProgram } from '../loading/file-kinds.ts';
import { builtInName, disposeEntrants, loadEntrants } from './entrants.ts';
import type { Entrant } from './entrants.ts';
import { expandFolder } from './entrant-files.ts';

/** Sorts out who may play. Whoever is left out is reported, and the others play on. */
export async function admit(
  words: readonly string[],
  { sandbox, limit }: { readonly sandbox: boolean; readonly limit?: ChassisLimit },
): Promise<{ entrants: Entrant[]; leftOut: LeftOut[]; files: string[] }> {
  const entrants: Entrant[] = [];
  const leftOut: LeftOut[] = [];
  const files = words.flatMap((word) => (builtInName(word) ? word : expandFolder(word)));
  const refuse = (entrant: string, reason: string): void => {
    leftOut.push({ entrant, reason });
    console.error(printable(`${entrant} is not admitted: ${reason}.`));
  };
  for (const word of [...files]) {
    // Passing a folder of others' work must not run any of it outside the sandbox unawares.
    if (sandbox && isChildProgram(word) && !words.includes(word)) {
      refuse(word, 'it cannot be sandboxed; name the file itself to run it all the same');
      continue;
    }
    try {
      const loaded = await loadEntrants(word, sandbox);
      await disposeEntrants(loaded);
      files.push(...(loaded[0]!.file?.robots.sources.keys() ?? []));
      for (const entrant of loaded) {
        const reason = limit && whyTooStrong(entrant.stages[0]!, limit);
        if (reason === undefined) entrants.push(entrant);
        else refuse(entrant.argument, reason);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printDiagnostics(error.file, error.diagnostics);
      console.error(`${printable(word)} does not load and is left out.\n`);
      leftOut.push({ entrant: word, reason: error.diagnostics[0]!.message });
    }
  }
  return { entrants, leftOut, files };
}
