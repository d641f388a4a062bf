// Small scenarios that together exercise every rule. Fixed positions fit every reading.
import type { Point } from '../model/offsets.ts';
import type { Scenario, ScenarioRobot } from '../model/scenario.ts';
import { STARTERS, type Edition } from './robot-types.ts';

/** Simulators often draw a robot as its first letter, and some find it by that. */
const NAMES = `Alpha Beta Cobalt Delta Echo Flint Gamma Helix Ion Jet Kidd Lumen Mica Nova Onyx
  Prism Quartz Rivet Star Titan Umber Volt Watt Xenon Yaw Zinc`.split(/\s+/);

export interface Trial {
  readonly name: string;
  readonly scenario: Scenario;
  /** The file as its author wrote it, if it is not one of ours. */
  readonly text?: Uint8Array;
}

/** The first robots stand on `cells`, and the others at random. */
function trial(
  name: string,
  [width, height, steps, count]: readonly [number, number, number, number],
  types: readonly string[],
  cells: readonly Point[] = [],
): Trial {
  const robots = NAMES.slice(0, count).map((name, index): ScenarioRobot => {
    const { x = 'random', y = 'random' } = cells[index] ?? {};
    return { type: types[index % types.length]!, name, x, y };
  });
  return { name, scenario: { width, height, steps, robots } };
}

const GENERIC = ['GenericRobot'];
const at = (x: number, y: number): Point => ({ x, y });
const EXAMPLE_CELLS = [at(3, 6), at(12, 1), at(35, 20), at(20, 37)];
const CORNERS = [at(1, 1), at(6, 6), at(1, 6)];

/** Each has its width, height, steps and number of robots. */
export const TRIALS: Readonly<Record<Edition, readonly Trial[]>> = {
  2024: [
    trial('example-2024', [40, 50, 300, 5], STARTERS, EXAMPLE_CELLS),
    trial('short-2024', [12, 8, 30, 3], ['BlueThunder', 'Madbot'], CORNERS),
    trial('crowded-2024', [6, 5, 2000, 20], STARTERS),
    trial('standing-2024', [4, 3, 1000, 9], ['BlueThunder', 'BlueThunder', 'Madbot']),
    trial('walking-2024', [17, 6, 2000, 10], ['RoboCop', 'Terminator']),
  ],
  2025: [
    trial('example-2025', [40, 50, 300, 5], GENERIC, EXAMPLE_CELLS),
    trial('short-2025', [12, 8, 4, 3], GENERIC, CORNERS),
    trial('crowded-2025', [7, 6, 2000, 26], GENERIC),
    trial('narrow-2025', [9, 3, 2000, 10], GENERIC),
  ],
};
