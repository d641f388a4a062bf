import type { Version, Work } from './work.ts';

const MOST_VERSIONS = 40;
const MOST_CHARACTERS = 200_000;
const VERSION_EVERY_MS = 5 * 60_000;
/** An edit that takes away more than this is no typing. */
const LARGE_EDIT = 60;

/** The one stretch in which two texts differ. */
export function changeBetween(
  old: string,
  next: string,
): { from: number; to: number; insert: string } {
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
  const scores = (same?.scores ?? version.scores) && { ...same?.scores, ...version.scores };
  const kept = versions.filter((each) => each !== same);
  const size = (): number => kept.reduce((sum, { text }) => sum + text.length, version.text.length);
  while (kept.length >= MOST_VERSIONS || (kept.length > 0 && size() > MOST_CHARACTERS)) {
    const plain = kept.findIndex((each, index) => !each.scores && index < kept.length / 2);
    kept.splice(Math.max(0, plain), 1);
  }
  return [...kept, { ...version, scores }];
}

/** What a version is compared with: the last other one that was scored, or else the starter. */
export function versionBefore({ text, versions, origin }: Work): Version | undefined {
  const others = versions.filter((each) => each.text !== text);
  return (
    others.findLast(({ scores }) => scores) ??
    (origin !== undefined && others[0] === versions[0] ? others[0] : undefined)
  );
}
