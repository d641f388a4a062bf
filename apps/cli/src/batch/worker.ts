import { threadId } from 'node:worker_threads';
import { InputError, type Diagnostic } from '@robotwar/core';
import { workerData } from 'piscina';
import { loadKind, type Batch, type Player } from './batch-kind.ts';

export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Played {
  readonly tally: unknown;
  readonly seconds: number;
  readonly threadId: number;
}

/** An `InputError` as data, since an error loses its class between threads. */
export interface Refused {
  readonly file: string;
  readonly diagnostics: readonly Diagnostic[];
}

let prepared: Promise<Player<unknown>> | undefined;

/** Plays a range of games. Without one, it releases what the worker holds. */
export default async function work(range: Range | null): Promise<Played | Refused | undefined> {
  if (range === null) return void (await (await prepared)?.dispose());
  try {
    const { kind, setup, local } = workerData as Batch;
    const player = await (prepared ??= loadKind(kind).then((each) => each.prepare(setup, local)));
    const began = performance.now();
    const tally = player.play(range.from, range.to);
    return { tally, seconds: (performance.now() - began) / 1000, threadId };
  } catch (error) {
    if (error instanceof InputError) return { file: error.file, diagnostics: error.diagnostics };
    throw error;
  }
}
