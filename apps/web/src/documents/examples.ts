import { builtInWork, type Work } from './work.ts';

const files = import.meta.glob<string>('../../../../examples/scenarios/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each example scenario, by its name. */
export const EXAMPLES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [/([^/]+)\.txt$/.exec(path)![1]!, text]),
);

/** The first is the one that a newcomer sees. */
export const EXAMPLE_WORKS: readonly Work[] = [...new Set(['demo', ...Object.keys(EXAMPLES)])].map(
  (name) => builtInWork('scenario', name, EXAMPLES[name]!),
);
