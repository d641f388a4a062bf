import { decodeText, inputError, type GameRange } from '@robotwar/core/internal/support';
import { fingerprintOf, Input, type OutputFile } from '@robotwar/programs/internal/system';
import { printJson, printMessage } from '../io/output.ts';
import type { Batch, BatchOptions, ShardNumber } from './batch.ts';

const FORMAT = 'robotwar-shard';
const VERSION = 1;
const MOST_BYTES = 256_000_000;

export interface Shard {
  readonly kind: Batch['kind'] | 'mark';
  readonly shard: ShardNumber;
  /** The games of all shards together. */
  readonly total: number;
  readonly setup: unknown;
  readonly seconds: number;
  readonly tally: unknown;
}

export const WHOLE_RUN: ShardNumber = { index: 1, count: 1 };

export function rangeOfShard({ index, count }: ShardNumber, total: number): GameRange {
  const endOf = (part: number): number => Math.floor((part * total) / count);
  return { from: endOf(index - 1), to: endOf(index) };
}

function checksumOf({ kind, shard, total, setup, seconds, tally }: Shard): string {
  return fingerprintOf([kind, shard, total, setup, seconds, tally]);
}

export function formatShard(shard: Shard): string {
  const document = { format: FORMAT, version: VERSION, ...shard, checksum: checksumOf(shard) };
  return `${JSON.stringify(document)}\n`;
}

export async function saveShard(
  file: OutputFile,
  result: Shard,
  { out, json }: BatchOptions,
): Promise<void> {
  const { shard } = result;
  file.write(formatShard(result));
  file.commit();
  if (json) await printJson({ shard, out });
  else printMessage(`Wrote shard ${shard.index}/${shard.count} to ${out}.`);
}

export function readShard(path: string): Shard {
  const input = new Input(path);
  const text = decodeText(input.bytes(MOST_BYTES));
  const damaged = inputError(
    input.name,
    'this shard is damaged or cut off',
    'play that shard again',
  );
  if (!text.includes(`"${FORMAT}"`)) {
    throw inputError(input.name, 'this is not a shard', 'merge reads the files that --out writes');
  }
  let document: Shard & { version: number; checksum: string };
  try {
    document = JSON.parse(text) as typeof document;
  } catch {
    throw damaged;
  }
  if (document.version > VERSION) {
    const message = `this is ${FORMAT} version ${document.version}, which is newer than version ${VERSION} that this program reads`;
    throw inputError(input.name, message, 'update robotwar to open it');
  }
  if (document.checksum !== checksumOf(document)) throw damaged;
  return document;
}
