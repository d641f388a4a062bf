// A tab's latest results, which a reload finds again.
import type { Store } from '../platform/storage.ts';

const PREFIX = 'robotwar.results.3.';
const MOST_RESULTS = 30;
/** For each kind. The tab's storage holds some five million, and the session needs room too. */
const MOST_CHARACTERS = 600_000;

// JSON has no infinity, which is where the interval of a single game ends.
const pack = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? { $number: String(value) } : value;
const unpack = (_: string, value: { $number?: string } | null): unknown =>
  value?.$number === undefined ? value : Number(value.$number);

/** The oldest first. */
export function readResults<Result>(store: Store, kind: string): Result[] {
  return Object.values(store.fields(PREFIX + kind, unpack)) as Result[];
}

/** Stores as many of the latest as fit, and returns those to go on with. */
export function keepResults<Result>(store: Store, kind: string, all: readonly Result[]): Result[] {
  const results = all.slice(-MOST_RESULTS);
  const texts = results.map((result) => JSON.stringify(result, pack));
  while (texts.join().length > MOST_CHARACTERS) texts.shift();
  store.write(PREFIX + kind, `[${texts.join()}]`);
  return results;
}
