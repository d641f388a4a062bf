import { InputError } from '@robotwar/core';
import { describeChassis, firstStageBeyond } from '@robotwar/core/internal/engine';
import { counted, printable } from '@robotwar/core/internal/support';
import { printDiagnostics } from '../io/errors.ts';
import { isChildProgram } from '../loading/file-kinds.ts';
import { builtInEntrant, builtInName, disposeEntrants, loadEntrants } from './entrants.ts';
import type { Entrant } from './entrants.ts';
import { expandFolder } from './entrant-files.ts';

export interface LeftOut {
  readonly entrant: string;
  readonly reason: string;
}

/** Why an entrant is stronger than the limit, now or after as many upgrades, if it is. */
function whyTooStrong({ stages }: Entrant, limit: Entrant): string | undefined {
  const stage = firstStageBeyond(stages, limit.stages);
  if (stage < 0) return undefined;
  const allowed = limit.stages[stage] ?? limit.stages.at(-1)!;
  const when = stage === 0 ? '' : `after ${counted(stage, 'upgrade')} `;
  return `${when}its chassis (${describeChassis(stages[stage]!)}) is stronger than ${allowed.name}'s (${describeChassis(allowed)})`;
}

/** Sorts out who may play. Whoever is left out is reported, and the others play on. */
export async function admit(
  words: readonly string[],
  options: { readonly sandbox: boolean; readonly chassis?: string },
): Promise<{ entrants: Entrant[]; leftOut: LeftOut[]; files: string[] }> {
  const limit = options.chassis === undefined ? undefined : builtInEntrant(options.chassis);
  const entrants: Entrant[] = [];
  const leftOut: LeftOut[] = [];
  const files = words.flatMap((word) => (builtInName(word) ? word : expandFolder(word)));
  const refuse = (entrant: string, reason: string): void => {
    leftOut.push({ entrant, reason });
    console.error(printable(`${entrant} is not admitted: ${reason}.`));
  };
  for (const word of [...files]) {
    // Passing a folder of others' work must not run any of it outside the sandbox unawares.
    if (options.sandbox && isChildProgram(word) && !words.includes(word)) {
      refuse(word, 'it cannot be sandboxed; name the file itself to run it all the same');
      continue;
    }
    try {
      const loaded = await loadEntrants(word, options.sandbox);
      await disposeEntrants(loaded);
      files.push(...(loaded[0]!.file?.robots.sources.keys() ?? []));
      for (const entrant of loaded) {
        const reason = limit && whyTooStrong(entrant, limit);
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
