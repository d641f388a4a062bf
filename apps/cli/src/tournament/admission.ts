import { existsSync, realpathSync } from 'node:fs';
import { InputError, type LeftOut } from '@robotwar/core';
import { whyTooStrong, type ChassisLimit } from '@robotwar/core/internal/contests';
import { NoPlayerError, UsageError } from '@robotwar/core/internal/support';
import {
  builtInName,
  disposeEntrants,
  fileChoice,
  isChildProgram,
  loadEntrants,
  type Entrant,
} from '@robotwar/programs/internal/loading';
import { isFolder } from '@robotwar/programs/internal/system';
import { MachinePool } from '@robotwar/sandbox';
import { fileOptions } from '../io/notes.ts';
import { printDiagnostics, printMessage } from '../io/output.ts';
import { filesOfFolder, type Refuse } from './entrant-files.ts';

export const MOST_ENTRANTS = 200;
/** From one file in a folder, if the tournament is otherwise too large. */
const MOST_OF_A_FILE = 20;

interface Applicant {
  readonly word: string;
  /** It was not named, but lies in a folder that was. */
  readonly isFound: boolean;
}

/** Whatever is named enters as often as it is named. What is found enters only if it has not yet. */
async function applicantsOf(words: readonly string[], refuse: Refuse): Promise<Applicant[]> {
  const identityOf = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
  const isGroup = (word: string): boolean => !builtInName(word) && isFolder(word);
  const seen = new Set(
    words.filter((word) => !isGroup(word)).map((word) => identityOf(fileChoice(word).path)),
  );
  const isNew = (path: string): boolean =>
    !seen.has(identityOf(path)) && !!seen.add(identityOf(path));
  const applicants: Applicant[] = [];
  for (const word of words) {
    if (!isGroup(word)) applicants.push({ word, isFound: false });
    else if (isNew(word)) {
      const files = await filesOfFolder(word, refuse);
      applicants.push(...files.filter(isNew).map((path) => ({ word: path, isFound: true })));
    }
  }
  return applicants;
}

function refuseTooMany(entrants: number): void {
  if (entrants <= MOST_ENTRANTS) return;
  const fact = `a tournament takes 2 to ${MOST_ENTRANTS} entrants, and this one has ${entrants}`;
  throw new UsageError(`${fact} or more. For a larger class, use robotwar contest.`);
}

/**
 * Sorts out who may play. Whoever is left out is reported, and the others play on.
 * `files` are all that were read.
 */
export async function admit(
  words: readonly string[],
  { sandbox, limit }: { readonly sandbox: boolean; readonly limit?: ChassisLimit },
): Promise<{ entrants: Entrant[]; leftOut: LeftOut[]; files: string[] }> {
  const leftOut: LeftOut[] = [];
  const refuse: Refuse = (entrant, reason) => {
    leftOut.push({ entrant, reason });
    printMessage(`${entrant} is not admitted: ${reason}.`);
  };
  const applicants = await applicantsOf(words, refuse);
  refuseTooMany(applicants.filter(({ isFound }) => !isFound).length);

  const options = { ...fileOptions(sandbox), pool: new MachinePool() };
  const files = applicants.map(({ word }) => word);
  const admitted = new Map<Applicant, Entrant[]>();
  const helpers: string[] = [];
  for (const applicant of applicants) {
    const { word, isFound } = applicant;
    // Passing a folder of others' work must not run any of it outside the sandbox unawares.
    if (sandbox && isFound && isChildProgram(word)) {
      refuse(word, 'it cannot run in the sandbox. If you trust it, name the file itself');
      continue;
    }
    try {
      const loaded = await loadEntrants(word, options);
      await disposeEntrants(loaded);
      files.push(...(loaded[0]!.file?.robots.sources.keys() ?? []));
      const isFair = ({ argument, stages }: Entrant): boolean => {
        const reason = limit && whyTooStrong(stages[0]!, limit);
        if (reason !== undefined) refuse(argument, reason);
        return reason === undefined;
      };
      admitted.set(applicant, loaded.filter(isFair));
      // Only loading tells a robot's file from a helper.
      refuseTooMany(admitted.size);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (isFound && error instanceof NoPlayerError) helpers.push(word);
      else {
        printDiagnostics(error.file, error.diagnostics);
        printMessage(`${word} does not load, so it is left out.`);
        leftOut.push({ entrant: word, reason: error.diagnostics[0]!.message });
      }
    }
  }
  const imported = new Set(files.slice(applicants.length));
  for (const entrant of helpers.filter((word) => !imported.has(word)))
    refuse(entrant, 'it has no robot, and no entrant imports it');

  const isTooLarge = [...admitted.values()].flat().length > MOST_ENTRANTS;
  for (const [applicant, { length }] of admitted) {
    if (!isTooLarge || length <= MOST_OF_A_FILE) continue;
    const reason = `it has ${length} robots, and a tournament takes ${MOST_ENTRANTS} in all; choose some with FILE:TYPE`;
    refuse(applicant.word, reason);
    admitted.delete(applicant);
  }
  return { entrants: [...admitted.values()].flat(), leftOut, files };
}
