import assignment from '../../../../examples/scenarios/assignment.txt';
import brawl from '../../../../examples/scenarios/brawl.txt';
import demo from '../../../../examples/scenarios/demo.txt';
import generic from '../../../../examples/scenarios/generic.txt';
import siege from '../../../../examples/scenarios/siege.txt';
import teams from '../../../../examples/scenarios/teams.txt';
import upgrades from '../../../../examples/scenarios/upgrades.txt';
import war from '../../../../examples/scenarios/war.txt';

/** The example scenarios, which `example:NAME` opens from any folder. */
export const EXAMPLE_SCENARIOS: ReadonlyMap<string, string> = new Map(
  Object.entries({ demo, assignment, brawl, siege, teams, war, generic, upgrades }),
);

export const EXAMPLE_PREFIX = 'example:';
