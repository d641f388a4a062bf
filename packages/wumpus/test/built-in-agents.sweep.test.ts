import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RULES_NAMES } from '../src/game/rules.ts';
import { allCourseWorlds, randomWorld } from '../src/index.ts';
import { play } from './play.ts';

const anyRules = fc.constantFrom(...RULES_NAMES);

it('cautious never dies in a world from the prior', () => {
  const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
    expect(['won', 'left']).toContain(play('cautious', randomWorld(rules, seed), rules).outcome);
  });
  fc.assert(property, { numRuns: 1000 });
});

it('best wins 2,561 of the course worlds', () => {
  const won = allCourseWorlds().filter((world) => play('best', world, 'course').score === 1);
  expect(won).toHaveLength(2561);
});

it('both finish any cave that a file can hold, under any rules', () => {
  const side = fc.integer({ min: 2, max: 10 });
  const anyWorld = fc.tuple(side, side).chain(([width, height]) => {
    const cell = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });
    const things = fc.record({ wumpus: cell, gold: cell, pits: fc.array(cell, { maxLength: 5 }) });
    return things.map((world) => ({ width, height, ...world }));
  });
  const cell = fc.record({ x: fc.nat(3), y: fc.nat(3) });
  const anyCourseWorld = fc
    .tuple(cell, cell, cell)
    .map(([wumpus, gold, pit]) => ({ width: 4, height: 4, wumpus, gold, pits: [pit] }));
  const property = fc.property(anyRules, fc.oneof(anyWorld, anyCourseWorld), (rules, world) => {
    for (const name of ['best', 'cautious']) {
      expect(['won', 'died', 'left']).toContain(play(name, world, rules).outcome);
    }
  });
  fc.assert(property, { numRuns: 400 });
});
