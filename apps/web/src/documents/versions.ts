import type { Version, Work } from './work.ts';

const MOST_VERSIONS = 40;
const MOST_CHARACTERS = 200_000;
const VERSION_EVERY_MS = 5 * 60_000;
/** An edit that takes away more than this is no typing. */
const LARGE_EDIT = 60;

type Change = { from: number; to: number; insert: string };

/** The one stretch in which two texts differ. */
export function changeBetween(old: string, next: string): Change {
  const shorter = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === next[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === next.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: next.slice(start, next.length - end) };
}

/** Whether the text should be kept before it becomes `next`. */
export function deservesVersion({ text, at, versions }: Work, next: string, now: number): boolean {
  const { from, to } = changeBetween(text, next);
  const isOld = now - Math.min(at, versions.at(-1)?.at ?? 0) > VERSION_EVERY_MS;
  return text !== next && (isOld || to - from > Math.min(LARGE_EDIT, text.length / 2));
}

/** Each text once, in the place of its latest use. To make room the oldest go, those with a score last. */
export function withVersion(versions: readonly Version[], version: Version): Version[] {
  const same = versions.find(({ text }) => text === version.text);
  const kept = versions.filter((each) => each !== same);
  const size = (): number => kept.reduce((sum, { text }) => sum + text.length, version.text.length);
  while (kept.length >= MOST_VERSIONS || (kept.length > 0 && size() > MOST_CHARACTERS)) {
    const plain = kept.findIndex((each, index) => !each.scores && index < kept.length / 2);
    kept.splice(Math.max(0, plain), 1);
  }
  return [...kept, { ...same, ...version }];
}

/** Adds scores to those that a text has. A version keeps its place, since scoring changes nothing. */
export function withScores(versions: readonly Version[], scored: Version): Version[] {
  const place = versions.findIndex(({ text }) => text === scored.text);
  const same = versions[place];
  if (same === undefined) return withVersion(versions, scored);
  return versions.with(place, { ...same, scores: { ...same.scores, ...scored.scores } });
}

/** Whether a text is that of a version which others have followed. */
export function isGoingBack(versions: readonly Version[], text: string): boolean {
  return versions.slice(0, -1).some((each) => each.text === text);
}

/**
 * What a work's text is compared with: the last scored version that it comes from, or else the
 * starter or the restored version that it began as. A restored version itself has none.
 */
export function versionBefore({ text, versions, origin }: Work): Version | undefined {
  if (isGoingBack(versions, text)) return undefined;
  const start = versions.findLastIndex(({ isRestored }) => isRestored);
  const earlier = versions.slice(Math.max(0, start)).filter((each) => each.text !== text);
  const hasBeginning = start >= 0 || origin !== undefined;
  return earlier.findLast(({ scores }) => scores) ?? (hasBeginning ? earlier[0] : undefined);
}
