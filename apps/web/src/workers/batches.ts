const LARGEST_BATCH = 4000;
/** How often a worker tells the page how far it has got. */
export const REPORT_EVERY_MS = 80;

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
