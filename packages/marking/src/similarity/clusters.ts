// Who in a class has code like whose. It is a hint to look, and changes no mark.
import { findMatches, type Fingerprints, type Match } from './matches.ts';
import { digestOf, fingerprintsOf, type OwnCode, type OwnFile } from './own-code.ts';

export interface Comparison {
  /** For each hand-in, the files that were compared. */
  readonly files: readonly (readonly OwnFile[])[];
  /** For each hand-in, its closest matches. */
  readonly matches: readonly (readonly Match[])[];
  /** Hand-ins that are linked by matches, the largest cluster first. */
  readonly clusters: readonly (readonly number[])[];
}

type Compared = OwnCode & { readonly group?: string | null };

/** The rest of a larger cluster is listed once, with the cluster. */
export const MOST_MATCHES = 100;

function fingerprintsFor(files: readonly OwnFile[], { signature = [] }: OwnCode): Fingerprints {
  const playing = fingerprintsOf(files.filter(({ plays }) => plays));
  const others = [...fingerprintsOf(files.filter(({ plays }) => !plays))];
  return {
    playing: Uint32Array.from([...playing, ...signature]),
    others: Uint32Array.from(others.filter((print) => !playing.has(print))),
  };
}

/** A file that does not play, and that `common` hand-ins hold unchanged, came from the course. */
function withoutCommonFiles(handIns: readonly Compared[], common: number): OwnFile[][] {
  const digests = handIns.map(({ ownFiles = [] }) =>
    ownFiles.map((file) => (file.plays ? '' : digestOf(file))),
  );
  const holders = new Map<string, Set<string | number>>();
  for (const [index, { group }] of handIns.entries())
    for (const digest of digests[index]!)
      holders.set(digest, (holders.get(digest) ?? new Set()).add(group ?? index));
  return handIns.map(({ ownFiles = [] }, index) =>
    ownFiles.filter(({ plays }, at) => plays || holders.get(digests[index]![at]!)!.size < common),
  );
}

/** Members of one `group` are never alike. */
export function compareClass(handIns: readonly Compared[], common: number): Comparison {
  const files = withoutCommonFiles(handIns, common);
  const matchesOf = findMatches(files.map((own, at) => fingerprintsFor(own, handIns[at]!)));
  const matches: Match[][] = handIns.map(() => []);
  const clusters: number[][] = [];
  const seen = new Set<number>();
  for (const first of handIns.keys()) {
    if (seen.has(first)) continue;
    const cluster = new Set([first]);
    for (const member of cluster) {
      seen.add(member);
      const { group } = handIns[member]!;
      const found = matchesOf(member).filter(
        ({ other }) => !group || handIns[other]!.group !== group,
      );
      for (const { other } of found) cluster.add(other);
      matches[member] = found.slice(0, MOST_MATCHES);
    }
    if (cluster.size > 1) clusters.push([...cluster].sort((a, b) => a - b));
  }
  return { files, matches, clusters: clusters.sort((a, b) => b.length - a.length) };
}
