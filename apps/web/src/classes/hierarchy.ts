import { Robot } from '@robotwar/core';
import { ABILITIES, Blueprints, BUILT_IN_TYPES, parentsOf } from '@robotwar/core/internal';
import type { Blueprint } from '@robotwar/core/internal';

export interface ClassInfo {
  readonly name: string;
  readonly parents: readonly string[];
  /** Abstract classes have none. */
  readonly blueprint: Blueprint | undefined;
  readonly source: string;
}

const SOURCES = Object.values(
  import.meta.glob<string>(
    ['../../../../packages/core/src/{robot,abilities,robots/*}.ts', '!**/*.test.ts'],
    { query: '?raw', import: 'default', eager: true },
  ),
);

/** A class's file less its imports or, if it shares a file, its own part of it. */
function sourceOf(name: string): string {
  const declares = (text: string): boolean => text.includes(` class ${name} `);
  const file = SOURCES.find(declares)!.replace(/^import [^;]+;\n+/gm, '');
  const parts = file.split(/(?<=^})\n\n/m);
  const classCount = parts.filter((part) => /^export (abstract )?class /m.test(part)).length;
  return (classCount > 1 ? parts.find(declares)! : file).trim();
}

const classes = Object.entries({ Robot, ...ABILITIES, ...BUILT_IN_TYPES });
const blueprints = new Blueprints();

/** Every class of the engine, as the running classes themselves tell it. */
export const HIERARCHY: readonly ClassInfo[] = classes.map(([name, type]) => ({
  name,
  parents: parentsOf(type).map((parent) => classes.find(([, each]) => each === parent)![0]),
  blueprint: Object.hasOwn(BUILT_IN_TYPES, name) ? blueprints.named(name) : undefined,
  source: sourceOf(name),
}));
