import { existsSync, readdirSync } from 'node:fs';

type Entries = Record<string, string>;

/** The public entry of the package in the current folder, and one for each topic that has an index. */
export function entriesOf(nameOf: (topic: string) => string): Entries {
  const topics = readdirSync('src')
    .map((topic) => [nameOf(topic), `src/${topic}/index.ts`] as const)
    .filter(([, entry]) => existsSync(entry));
  return { index: 'src/index.ts', ...Object.fromEntries(topics) };
}

/**
 * The entries' declarations, as the `prebuild` script wrote them. Given the sources, tsup would
 * compile the whole package once for each entry, which takes several times as long.
 */
export function declarationsOf(entries: Entries): Entries {
  return Object.fromEntries(
    Object.entries(entries).map(([name, source]) => [
      name,
      `.turbo/types/${source.replace(/\.ts$/, '.d.ts')}`,
    ]),
  );
}
