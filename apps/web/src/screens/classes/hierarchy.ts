import { Robot } from '@robotwar/core';
import { TypeSpecs } from '@robotwar/core/internal/engine';
import { ABILITIES, parentsOf } from '@robotwar/core/internal/robot';
import { CLASSIC_TYPES } from '@robotwar/core/internal/robots';
import type { TypeSpec } from '@robotwar/core/internal/engine';

export interface ClassInfo {
  readonly name: string;
  readonly parents: readonly string[];
  /** Abstract classes have none. */
  readonly spec: TypeSpec | undefined;
  readonly source: string;
}

const SOURCES = Object.values(
  import.meta.glob<string>(
    [
      '../../../../../packages/core/src/{robot/robot,robot/abilities,robots/*/*}.ts',
      '!**/*.test.ts',
    ],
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

const classes = Object.entries({ Robot, ...ABILITIES, ...CLASSIC_TYPES });
const specs = new TypeSpecs();

/** Every class of the engine, as the running classes themselves tell it. */
export const HIERARCHY: readonly ClassInfo[] = classes.map(([name, type]) => ({
  name,
  parents: parentsOf(type).map((parent) => classes.find(([, each]) => each === parent)![0]),
  spec: Object.hasOwn(CLASSIC_TYPES, name) ? specs.named(name) : undefined,
  source: sourceOf(name),
}));
