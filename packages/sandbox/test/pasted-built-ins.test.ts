import { readdirSync, readFileSync } from 'node:fs';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { expect, test } from 'vitest';
import { eventsOf, faultsIn, trusted } from './battles.ts';

const FOLDER = new URL('../../core/src/robots/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, FOLDER), 'utf8');
const SOURCES = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts'))
  .map(read);
const IMPORT = /^import ([^;]*) from '([^']*)';$/gm;

/** The class's file as a student would paste it. Only the imports and the name change. */
function pasted(name: string): string {
  const source = SOURCES.find((each) => each.includes(`export class ${name} `))!;
  const own = source.replaceAll('export class', 'class').replace(`class ${name} `, 'class Mine ');
  const withImports = own.replace(IMPORT, (_, names, path) =>
    ['./beliefs.ts', './cover.ts', './habits.ts'].includes(path)
      ? read(`opponents/${path}`).replace(IMPORT, '').replaceAll('export ', '')
      : `import ${names} from '@robotwar/core';`,
  );
  return `${withImports}\nexport { Mine };`;
}

const crowd = (type: string) => `M by N: 7 6\nsteps: 60\n${type} A random\n${type} B random
  ${[...'CDEFGH'].map((name, at) => `${at % 2 ? 'BlueThunder' : 'GenericRobot'} ${name} random`).join('\n')}`;

/** Without the names of types, which must differ. */
const deeds = (events: object[]) =>
  JSON.stringify(events, (key, value) =>
    key === 'loadout' ? value.shells : key === 'to' ? 0 : value,
  );

test.each(Object.keys(BUILT_IN_TYPES))('a pasted copy of %s plays the same battles', (name) => {
  const copy = trusted(pasted(name));
  for (const seed of [1, 2, 3, 4]) {
    const events = eventsOf(copy, crowd('Mine'), seed);
    expect(faultsIn(events)).toEqual([]);
    expect(deeds(events)).toBe(deeds(eventsOf({}, crowd(name), seed)));
  }
});
