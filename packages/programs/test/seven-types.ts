// Heirs of the assignment's seven types in three languages. They count in place of rolling dice.
import { buildsOn } from '@robotwar/sandbox';
import { expect } from 'vitest';
import { eventsOf, robotsOf } from './players.ts';

const SEVEN =
  'RoboCop Terminator TerminatorRoboCop BlueThunder Madbot RoboTank UltimateRobot'.split(' ');

const HEIRS = [
  ...SEVEN.map((base) => ({ name: `My${base}`, base, shots: 0 })),
  // A weapon of its own changes what an inherited onFire does.
  ...['RoboCop', 'BlueThunder'].map((base) => ({ name: `Short${base}`, base, shots: 2 })),
];
const each = (write: (heir: (typeof HEIRS)[number]) => string) => HEIRS.map(write).join('\n');

const typeScript = `import * as api from '@robotwar/core';
${each(
  ({ name, base, shots }) => `export class ${name} extends api.${base} {
  ${shots ? `static weapon = { shots: ${shots}, range: 1 };` : ''}
  constructor() {
    super();
    let count = 0;
    this.random.below = (n) => (count = (count * 31 + 7) % 1009) % n;
  }
}`,
)}`;

export const PYTHON = `import robotwar
class Counter:
    count = 0
    def randrange(self, n):
        self.count = (self.count * 31 + 7) % 1009
        return self.count % n
    def choice(self, items): return items[self.randrange(len(items))]
${each(
  ({ name, base, shots }) => `class ${name}(robotwar.${base}):
    ${shots ? `weapon = robotwar.Weapon(${shots}, 1)` : ''}
    def __init__(self): self.random = Counter()`,
)}`;

export const CPP = `#include "robotwar.h"
using namespace robotwar;
${each(
  ({ name, base, shots }) => `struct ${name} : ${base} {
  ${shots ? `static Weapon weapon() { return {${shots}, 1}; }` : ''}
  int count = 0;
  int randomBelow(int n) override { return (count = (count * 31 + 7) % 1009) % n; }
};
ROBOTWAR_EXPORT(${name});`,
)}`;

export async function expectSameAsBuiltIn(file: string, code: string) {
  const [builtIn, kit] = [
    await robotsOf({ 'Heirs.ts': typeScript }),
    await robotsOf({ [file]: code }),
  ];
  const robots = each(({ name }) => `${name} The${name} random`);
  const mates = 'team Red: TheMyRoboCop, TheMyTerminator, TheMyUltimateRobot';
  for (const field of ['5 4', '24 13', `6 5\nwall: 2 1 to 2 3\nwall: 5 0\n${mates}`]) {
    const scenario = `M by N: ${field}\nsteps: 60\n${robots}`;
    const expected = await eventsOf(builtIn, scenario);
    expect(expected.filter(({ type }) => type === 'fault')).toEqual([]);
    expect(JSON.stringify(expected)).toMatch(/"by":"step"/);
    expect(await eventsOf(kit, scenario)).toEqual(expected);
  }
  for (const { name, base } of HEIRS) {
    const ancestors = buildsOn(kit.types[name]!);
    expect(ancestors[0]).toBe(base);
    expect(ancestors.at(-1)).toBe('Robot');
    expect([...ancestors].sort()).toEqual([...buildsOn(builtIn.types[name]!)].sort());
  }
}
