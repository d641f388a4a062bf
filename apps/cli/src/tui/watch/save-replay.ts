import { lstatSync } from 'node:fs';
import { parse } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { replayLines, type BattleRecord } from '@robotwar/core';
import { EXAMPLE_PREFIX } from '../../io/examples.ts';
import { OutputFile } from '../../io/output-file.ts';

const BATCH_CHARACTERS = 1 << 18;

function isFree(name: string): boolean {
  return lstatSync(name, { throwIfNoEntry: false }) === undefined;
}

function freeName(stem: string): string {
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy === 1 ? '' : `-${copy}`}.jsonl`;
    if (isFree(name)) return name;
  }
}

/** Writes a replay to a new file in the current folder, named after its source, and tells which. */
export async function saveReplay(record: BattleRecord, sourcePath: string): Promise<string> {
  const source = sourcePath === '-' ? 'battle' : parse(sourcePath.replace(EXAMPLE_PREFIX, '')).name;
  const name = freeName(`${source}-seed${record.header.seed}`);
  const file = new OutputFile(name);
  let batch = '';
  for (const line of replayLines(record)) {
    batch += line;
    if (batch.length < BATCH_CHARACTERS) continue;
    file.write(batch);
    batch = '';
    await setImmediate();
  }
  file.write(batch);
  if (isFree(name)) {
    file.commit();
    return name;
  }
  // Another program took the name meanwhile.
  file.discard();
  return saveReplay(record, sourcePath);
}
