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

/** The same, with walls wherever they leave it playable, and up to three teams. */
export function withWallsAndTeams(scenarios: fc.Arbitrary<Scenario>): fc.Arbitrary<Scenario> {
  const list = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 20, size: 'max' });
  const sizes = fc.tuple(fc.nat(23), fc.nat(23), fc.nat(4), fc.nat(4));
  return fc.tuple(scenarios, list(sizes), list(fc.nat(3))).map(([plain, places, sides]) => {
    const { width, height, robots } = plain;
    const teams = ['Red', 'Dark Blue', 'a: b']
      .map((name, side) => ({
        name,
        robots: robots.filter((_, at) => sides[at] === side).map((robot) => robot.name),
      }))
      .filter((team) => team.robots.length > 0);
    let scenario: Scenario = teams.length > 0 ? { ...plain, teams } : plain;
    for (const [x, y, wide, high] of places) {
      const [left, top] = [x % width, y % height];
      const wall = {
        left,
        top,
        right: Math.min(width - 1, left + wide),
        bottom: Math.min(height - 1, top + high),
      };
      const walled = { ...scenario, walls: [...(scenario.walls ?? []), wall] };
      if (scenarioProblems(walled).length === 0) scenario = walled;
    }
    return scenario;
  });
}
