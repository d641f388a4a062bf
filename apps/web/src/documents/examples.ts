import { builtInWork, type Work } from './work.ts';

const files = import.meta.glob<string>('../../../../examples/scenarios/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The demo comes first, as the one that a newcomer sees. */
export const EXAMPLE_WORKS: readonly Work[] = Object.entries(files)
  .map(([path, text]) => builtInWork('scenario', /([^/]+)\.txt$/.exec(path)![1]!, text))
  .sort((a, b) => Number(b.name === 'demo') - Number(a.name === 'demo'));
