import fc from 'fast-check';
import type { Scenario } from '../src/index.ts';
import { scenarioProblems } from '../src/scenario/scenario-problems.ts';

/** Playable scenarios, from a full 1 x 2 to a sparse 24 x 24, with every way to give a position. */
export function randomScenarios(types: readonly string[]): fc.Arbitrary<Scenario> {
  const side = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 24 }));
  const axis = (size: number) => fc.oneof(fc.constant('random' as const), fc.nat(size - 1));
  return fc
    .tuple(side, side, fc.integer({ min: 1, max: 60 }))
    .chain(([width, height, steps]) =>
      fc
        .array(fc.record({ type: fc.constantFrom(...types), x: axis(width), y: axis(height) }), {
          minLength: 1,
          maxLength: Math.min(20, width * height),
          size: 'max',
        })
        .map((robots) => ({
          width,
          height,
          steps,
          robots: robots.map((robot, index) => ({ ...robot, name: `R${index}` })),
        })),
    )
    .filter((scenario) => scenarioProblems(scenario).length === 0);
}
