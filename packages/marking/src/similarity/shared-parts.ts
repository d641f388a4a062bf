import { fingerprintsOf, ownRunsOf, type OwnFile } from './own-code.ts';
import { RUN, tokensOf } from './tokens.ts';

/** Those of `files` that share anything with `others`, in pieces. Those at odd indexes are shared. */
export function sharedParts(
  files: readonly OwnFile[],
  others: readonly OwnFile[],
): { name: string; pieces: string[] }[] {
  const theirs = fingerprintsOf(others);
  return files.flatMap((file) => {
    const tokens = tokensOf(file);
    const cuts = [0];
    ownRunsOf(file, tokens).forEach((run, start) => {
      if (run === undefined || !theirs.has(run)) return;
      const [{ from }, { to }] = [tokens[start]!, tokens[start + RUN - 1]!];
      if (cuts.length > 1 && from <= cuts.at(-1)!) cuts[cuts.length - 1] = to;
      else cuts.push(from, to);
    });
    const pieces = cuts.map((cut, at) => file.text.slice(cut, cuts[at + 1]));
    return cuts.length === 1 ? [] : { name: file.name, pieces };
  });
}
