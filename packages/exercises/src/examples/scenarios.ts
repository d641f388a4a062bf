import forts from '../../../../examples/arenas/forts.txt';
import maze from '../../../../examples/arenas/maze.txt';
import pillars from '../../../../examples/arenas/pillars.txt';
import rooms from '../../../../examples/arenas/rooms.txt';
import assignment from '../../../../examples/scenarios/assignment.txt';
import brawl from '../../../../examples/scenarios/brawl.txt';
import demo from '../../../../examples/scenarios/demo.txt';
import generic from '../../../../examples/scenarios/generic.txt';
import siege from '../../../../examples/scenarios/siege.txt';
import teams from '../../../../examples/scenarios/teams.txt';
import upgrades from '../../../../examples/scenarios/upgrades.txt';
import war from '../../../../examples/scenarios/war.txt';

export const EXAMPLE_SCENARIOS: ReadonlyMap<string, string> = new Map(
  Object.entries({ demo, assignment, brawl, siege, teams, war, generic, upgrades }),
);

/** Fields for contests. Each looks the same after half a turn, so neither side has the better half. */
export const EXAMPLE_ARENAS: ReadonlyMap<string, string> = new Map(
  Object.entries({ pillars, rooms, maze, forts }),
);

/** What `example:NAME` opens from any folder. */
export const EXAMPLE_TEXTS = new Map([...EXAMPLE_SCENARIOS, ...EXAMPLE_ARENAS]);

export const EXAMPLE_PREFIX = 'example:';
