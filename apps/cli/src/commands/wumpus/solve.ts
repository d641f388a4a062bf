import { percent, withCommas } from '@robotwar/core/internal/support';
import { allCourseWorlds, solve as solveGame, type RulesName } from '@robotwar/wumpus';
import { printResult, type JsonOption } from '../../io/output.ts';
import { DEFAULT_RULES, type CaveOptions } from '../../wumpus/cave.ts';
import type { CommandDefinition } from '../definition.ts';

/** The solver cannot tell how far it is, so a terminal gets a word in place of a progress bar. */
export function announceSolving(rules: RulesName): void {
  if (rules !== 'course' && process.stderr.isTTY)
    console.error('Solving the 4 x 4 game, which takes some seconds...');
}

function describe(rules: RulesName, value: number): string {
  if (rules !== 'course')
    return `Under ${rules} rules, perfect play in a cave known to be 4 x 4 averages ${value.toFixed(2)} points.\n`;
  const worlds = allCourseWorlds().length;
  const wins = `${withCommas(Math.round(value * worlds))} of the ${withCommas(worlds)}`;
  return `Perfect play wins ${wins} course worlds (${percent(value)}).\n`;
}

export const solve: CommandDefinition = {
  description: 'Compute the best possible average result in 4 x 4 caves.',
  shared: ['rules', 'json'],
  examples: { 'wumpus solve --rules textbook': 'Solve the textbook game. It takes some seconds.' },
  async action({ rules = DEFAULT_RULES, json }: CaveOptions & JsonOption) {
    announceSolving(rules);
    const solution = solveGame(rules);
    await printResult({ json }, solution, () => describe(rules, solution.value));
  },
};
