// Small scenarios that together exercise every rule. Fixed positions fit every reading.
import type { Point } from '../model/offsets.ts';
import type { Scenario, ScenarioRobot } from '../model/scenario.ts';
import { STARTERS, type Edition } from './robot-types.ts';

/** Simulators often draw a robot as its first letter, and some find it by that. */
const NAMES = `Alpha Beta Cobalt Delta Echo Flint Gamma Helix Ion Jet Kidd Lumen Mica Nova Onyx
  Prism Quartz Rivet Star Titan Umber Volt Watt Xenon Yaw Zinc`.split(/\s+/);

/** The first robots stand on `cells`, and the others at random. */
function scenario(
  [width, height, steps]: readonly [number, number, number],
  types: readonly string[],
  count: number,
  cells: readonly Point[] = [],
): Scenario {
  const robots = NAMES.slice(0, count).map((name, index): ScenarioRobot => {
    const { x = 'random', y = 'random' } = cells[index] ?? {};
    return { type: types[index % types.length]!, name, x, y };
  });
  return { width, height, steps, robots };
}

const GENERIC = ['GenericRobot'];
const at = (x: number, y: number): Point => ({ x, y });
const EXAMPLE_CELLS = [at(3, 6), at(12, 1), at(35, 20), at(20, 37)];
const CORNERS = [at(1, 1), at(6, 6), at(1, 6)];

/** `crowded` is played again with other seeds while a rule has not come up. */
export const TRIALS: Readonly<Record<Edition, Readonly<Record<string, Scenario>>>> = {
  2024: {
    example: scenario([40, 50, 300], STARTERS, 5, EXAMPLE_CELLS),
    short: scenario([12, 8, 30], ['BlueThunder', 'Madbot'], 3, CORNERS),
    crowded: scenario([6, 5, 2000], STARTERS, 20),
    standing: scenario([4, 3, 1000], ['BlueThunder', 'BlueThunder', 'Madbot'], 9),
    walking: scenario([17, 6, 2000], ['RoboCop', 'Terminator'], 10),
  },
  2025: {
    example: scenario([40, 50, 300], GENERIC, 5, EXAMPLE_CELLS),
    short: scenario([12, 8, 4], GENERIC, 3, CORNERS),
    crowded: scenario([7, 6, 2000], GENERIC, 26),
    narrow: scenario([9, 3, 2000], GENERIC, 10),
  },
};
