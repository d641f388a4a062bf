import { lstatSync } from 'node:fs';
import { parse } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { replayLines, type BattleRecord } from '@robotwar/core';
import { EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import { freeNameBeside, OutputFile } from '@robotwar/programs/internal/system';

const BATCH_CHARACTERS = 1 << 18;

/** Writes a replay to a new file in the current folder, named after its source, and tells which. */
export async function saveReplay(record: BattleRecord, sourcePath: string): Promise<string> {
  const source = sourcePath === '-' ? 'battle' : parse(sourcePath.replace(EXAMPLE_PREFIX, '')).name;
  const name = freeNameBeside(`${source}-seed${record.header.seed}.jsonl`, 1);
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
  if (lstatSync(name, { throwIfNoEntry: false })) {
    // Another program took the name meanwhile.
    file.discard();
    return saveReplay(record, sourcePath);
  }
  file.commit();
  return name;
}
