import { fingerprintsOf, ownRunsOf, type OwnFile } from './own-code.ts';
import { RUN, tokensOf } from './tokens.ts';

/** A file's text in pieces. Those at odd indexes are shared. */
export interface MarkedFile {
  readonly name: string;
  readonly pieces: readonly string[];
}

/** Those of `files` that share anything with `others`. */
export function sharedParts(files: readonly OwnFile[], others: readonly OwnFile[]): MarkedFile[] {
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
