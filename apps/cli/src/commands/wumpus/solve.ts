import { percent, withCommas } from '@robotwar/core/internal/support';
import { allCourseWorlds, solve, type RulesName } from '@robotwar/wumpus';
import { print, printJson } from '../../io/stdout.ts';
import { DEFAULT_RULES, type WorldOptions } from '../../wumpus/options.ts';

/** The solver cannot tell how far it is, so a terminal gets a word in place of a progress bar. */
export function announceSolving(rules: RulesName): void {
  if (rules !== 'course' && process.stderr.isTTY) {
    console.error('Solving the 4 x 4 game, which takes some seconds...');
  }
}

function describe(rules: RulesName, value: number): string {
  if (rules !== 'course') {
    const points = `${value.toFixed(2)} points`;
    return `Under ${rules} rules, perfect play in a cave known to be 4 x 4 averages ${points}.`;
  }
  const worlds = allCourseWorlds().length;
  const wins = `${withCommas(Math.round(value * worlds))} of the ${withCommas(worlds)}`;
  return `Perfect play wins ${wins} course worlds (${percent(value)}).`;
}

export async function printSolution({
  rules = DEFAULT_RULES,
  json,
}: WorldOptions & { json?: boolean }): Promise<void> {
  announceSolving(rules);
  const solution = solve(rules);
  await (json ? printJson(solution) : print(`${describe(rules, solution.value)}\n`));
}
