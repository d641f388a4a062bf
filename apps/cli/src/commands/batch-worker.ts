import { threadId } from 'node:worker_threads';
import { InputError } from '@robotwar/core';
import { playRange, type GameRange } from '@robotwar/core/internal/support';
import { workerData } from 'piscina';
import type { Played, Refused, WorkerJob } from '../batch/pool.ts';
import { loadKind } from './batch-kinds.ts';

interface Prepared {
  play(range: GameRange): unknown;
  dispose(): Promise<void>;
}

async function prepare({ kind: name, setup, local }: WorkerJob): Promise<Prepared> {
  const kind = await loadKind(name);
  const experiment = kind.experiment(setup);
  const { players, dispose } = await kind.load(setup, local);
  const play = experiment.player(players);
  return { play: (range) => playRange(play, range, experiment.empty()), dispose };
}

let prepared: Promise<Prepared> | undefined;

/** Plays a range of games. Without one, it releases what the worker holds. */
export default async function work(range: GameRange | null): Promise<Played | Refused | undefined> {
  if (range === null) return void (await (await prepared)?.dispose());
  try {
    const player = await (prepared ??= prepare(workerData as WorkerJob));
    const began = performance.now();
    const tally = player.play(range);
    return { tally, seconds: (performance.now() - began) / 1000, threadId };
  } catch (error) {
    if (error instanceof InputError) return { file: error.file, diagnostics: error.diagnostics };
    throw error;
  }
}
