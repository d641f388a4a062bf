import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { counted, inputError, listed, UsageError } from '@robotwar/core/internal/support';
import { OutputFile, printAndCommit, refuseOverwrites } from '@robotwar/programs/internal/system';
import { globSync } from 'tinyglobby';
import type { Mergeable } from './batch-kind.ts';
import { readShard, type Shard } from './shard-file.ts';

const MOST_LISTED = 10;

/** What sets two shards' runs apart, if anything. */
function differenceOf(a: Shard, b: Shard): string | undefined {
  if (a.kind !== b.kind) return 'command';
  const factsOf = ({ setup, total, shard }: Shard): Record<string, unknown> => ({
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
function readAllShards(paths: readonly string[]): Shard[] {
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
  const missing = indexes
    .filter((index) => !byIndex.has(index))
    .map((index) => `${index}/${count}`);
  if (missing.length > 0) {
    const named =
      missing.length > MOST_LISTED ? [...missing.slice(0, MOST_LISTED), 'more'] : missing;
    throw new UsageError(
      `${counted(missing.length, 'shard is', 'shards are')} missing: ${listed(named)}`,
    );
  }
  return indexes.map((index) => byIndex.get(index)!);
}

/** No shell on Windows expands `part*.json`. */
function expanded(word: string): string[] {
  if (existsSync(word) || !/[*?]/.test(word)) return [word];
  const pattern = word.split(sep).join('/');
  const paths = globSync(pattern, { absolute: isAbsolute(word), expandDirectories: false });
  if (paths.length === 0) throw inputError(word, 'no file has such a name');
  return paths.sort();
}

export interface MergeOptions {
  readonly json?: boolean;
  readonly csv?: string;
  readonly out?: string;
}

export async function mergeShards(
  words: readonly string[],
  { json, csv, out }: MergeOptions,
  loadKind: (name: string) => Promise<Mergeable>,
): Promise<void> {
  const paths = words.flatMap(expanded);
  refuseOverwrites(paths, { '--csv': csv, '--out': out });
  const shards = readAllShards(paths);
  const { kind: name, setup } = shards[0]!;
  const kind = await loadKind(name);
  const { experiment, report, csv: csvOf } = kind.open(setup);
  if (csv !== undefined && !csvOf)
    throw new UsageError(`--csv is for tournaments and marks, not for ${name}`);
  if (out !== undefined && !kind.writesFolder)
    throw new UsageError(`--out is for marks, not for ${name}`);
  const tally = experiment.empty();
  for (const shard of shards) experiment.add(tally, shard.tally);
  const file = csv === undefined ? undefined : new OutputFile(csv);
  file?.write(csvOf!(tally));
  const seconds = shards.reduce((sum, shard) => sum + shard.seconds, 0);
  await printAndCommit(() => report(tally, { json, seconds, out }), [file]);
}
