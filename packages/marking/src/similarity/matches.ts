// Finds the hand-ins that share many fingerprints, without comparing every two in full.

export interface Fingerprints {
  /** Of the player that counts. */
  readonly playing: Uint32Array;
  /** Of the student's other files, less those of the player. */
  readonly others: Uint32Array;
}

export interface Match {
  readonly other: number;
  /** Of the smaller side's fingerprints, the share that both have. */
  readonly share: number;
}

const ALIKE_FROM = 0.6;
/** A few lines can turn up in anyone's code, so short code is alike only if nearly all is shared. */
const FEWEST_SHARED = 40;
const SHORT_ALIKE_FROM = 0.8;

/** Judging by the smaller side makes padding useless. */
export function areAlike(shared: number, one: number, other: number): boolean {
  if (shared >= FEWEST_SHARED) return shared >= ALIKE_FROM * Math.min(one, other);
  return shared > 0 && shared >= SHORT_ALIKE_FROM * Math.max(one, other);
}

const countOf = ({ playing, others }: Fingerprints): number => playing.length + others.length;

/**
 * Each distinct list of holders, with how many fingerprints have it. A holder is twice a hand-in's
 * index, plus 1 if its player has the fingerprint. Copied code gives many fingerprints one list.
 */
function holderLists(all: readonly Fingerprints[]): Map<string, number> {
  const span = 2 * all.length;
  const keys = new Float64Array(all.reduce((sum, each) => sum + countOf(each), 0));
  let size = 0;
  all.forEach(({ playing, others }, index) => {
    for (const print of others) keys[size++] = print * span + 2 * index;
    for (const print of playing) keys[size++] = print * span + 2 * index + 1;
  });
  keys.sort();
  const lists = new Map<string, number>();
  for (let from = 0, to = 0; from < size; from = to) {
    const base = keys[from]! - (keys[from]! % span);
    while (to < size && keys[to]! < base + span) to++;
    if (to - from === 1) continue;
    const list = Array.from(keys.subarray(from, to), (key) => key - base).join();
    lists.set(list, (lists.get(list) ?? 0) + 1);
  }
  return lists;
}

/** Returns a function that gives a hand-in's matches, the closest first. */
export function findMatches(all: readonly Fingerprints[]): (index: number) => Match[] {
  const count = all.length;
  // What a row's holder shares with all of a column's hand-in.
  const table = new Uint32Array(2 * count * count);
  for (const [list, prints] of holderLists(all)) {
    const holders = Int32Array.from(list.split(','), Number);
    for (const one of holders) {
      const row = one * count;
      for (let at = 0; at < holders.length; at++) table[row + (holders[at]! >> 1)]! += prints;
    }
  }
  const ofPlayer = (one: number, other: number): number => table[(2 * one + 1) * count + other]!;
  const ofAll = (one: number, other: number): number =>
    ofPlayer(one, other) + table[2 * one * count + other]!;
  const sizeOf = (index: number): number => countOf(all[index]!);
  const shareOf = (shared: number, one: number, other: number): number =>
    areAlike(shared, one, other) ? shared / Math.min(one, other) : 0;
  // Files that do not play cannot hide a copied player.
  const ofPlayerIn = (one: number, other: number): number =>
    shareOf(ofPlayer(one, other), all[one]!.playing.length, sizeOf(other));
  return (one) => {
    const matches: Match[] = [];
    for (let other = 0; other < count; other++) {
      const whole = shareOf(ofAll(one, other), sizeOf(one), sizeOf(other));
      const share = Math.max(whole, ofPlayerIn(one, other), ofPlayerIn(other, one));
      if (other !== one && share > 0) matches.push({ other, share });
    }
    return matches.sort((a, b) => b.share - a.share);
  };
}
