import type { Experiment } from '@robotwar/core/internal/support';
import type { Measuring } from '@robotwar/exercises/internal/games';

const LARGEST_BATCH = 4000;

/** Groups items so that no group takes much longer than `ms` to make. */
export function* batchesOf<Item>(items: Iterable<Item>, ms: number): Generator<Item[], void> {
  let batch: Item[] = [];
  let deadline = performance.now() + ms;
  for (const item of items) {
    batch.push(item);
    if (batch.length < LARGEST_BATCH && performance.now() < deadline) continue;
    yield batch;
    batch = [];
    deadline = performance.now() + ms;
  }
  yield batch;
}

/** The same for long work on the page's own thread: it lets the page draw between batches. */
export async function* gentleBatchesOf<Item>(items: Iterable<Item>): AsyncGenerator<Item[], void> {
  for (const batch of batchesOf(items, 3)) {
    yield batch;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs an experiment, and gives the result so far about every `ms`. */
export function* runInStretches<Tally, Result, Players>(
  experiment: Experiment<Tally, Result, Players>,
  players: Players,
  games: number,
  ms: number,
): Generator<Result, void> {
  const play = experiment.player(players);
  const tally = experiment.empty();
  for (let game = 0; game < games;) {
    const deadline = performance.now() + ms;
    do play(game++, tally);
    while (game < games && performance.now() < deadline);
    yield experiment.summarize(tally);
  }
}

/** Runs part `index` of `count` measurements, and tells about every `ms` what share of all is done. */
export function* withProgress<Result>(
  measuring: Measuring<Result>,
  index: number,
  count: number,
  ms = 80,
): Generator<{ done: number }, Result> {
  for (let deadline = 0; ;) {
    const step = measuring.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    yield { done: (index + step.value) / count };
    deadline = performance.now() + ms;
  }
}
