import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { counted, inputError, listed, UsageError } from '@robotwar/core/internal/support';
import { globSync } from 'tinyglobby';
import { readShard, type Shard } from './shard-file.ts';

const MOST_LISTED = 10;

/** What sets two shards' runs apart, if anything. */
function differenceOf(a: Shard, b: Shard): string | undefined {
  const factsOf = ({ kind, setup, total, shard }: Shard): Record<string, unknown> => ({
    command: kind,
    ...(setup as object),
    'number of games': total,
    'number of shards': shard.count,
  });
  const [ours, theirs] = [factsOf(a), factsOf(b)];
  return Object.keys({ ...ours, ...theirs }).find(
    (key) => JSON.stringify(ours[key]) !== JSON.stringify(theirs[key]),
  );
}

/** The shards of one whole run, in order. */
export function readAllShards(paths: readonly string[]): Shard[] {
  const files = paths.map((path) => ({ path, ...readShard(path) }));
  const first = files[0]!;
  const byIndex = new Map<number, (typeof files)[number]>();
  for (const file of files) {
    const difference = differenceOf(first, file);
    if (difference !== undefined) {
      const message = `this shard is from another run than ${first.path}: they differ in ${difference}`;
      throw inputError(file.path, message, 'give every shard the same files and options');
    }
    const { index, count } = file.shard;
    const same = byIndex.get(index);
    if (same)
      throw inputError(file.path, `shard ${index}/${count} is repeated: ${same.path} holds it too`);
    byIndex.set(index, file);
  }
  const { count } = first.shard;
  const indexes = Array.from({ length: count }, (_, index) => index + 1);
  const missing = indexes.flatMap((index) => (byIndex.has(index) ? [] : `${index}/${count}`));
  if (missing.length === 0) return indexes.map((index) => byIndex.get(index)!);
  const named = missing.length > MOST_LISTED ? [...missing.slice(0, MOST_LISTED), 'more'] : missing;
  const howMany = counted(missing.length, 'shard is', 'shards are');
  throw new UsageError(`${howMany} missing: ${listed(named)}`);
}

/** No shell on Windows expands `part*.json`. */
export function expandPattern(word: string): string[] {
  if (existsSync(word) || !/[*?]/.test(word)) return [word];
  const pattern = word.split(sep).join('/');
  const paths = globSync(pattern, { absolute: isAbsolute(word), expandDirectories: false });
  if (paths.length === 0) throw inputError(word, 'no file has such a name');
  return paths.sort();
}
