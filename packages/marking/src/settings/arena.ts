import { InputError, type Scenario } from '@robotwar/core';
import { defaultArena, duelScenario, LARGEST_MELEE } from '@robotwar/core/internal/contests';
import { LIMITS } from '@robotwar/core/internal/model';
import { checkScenario, scenarioProblems } from '@robotwar/core/internal/scenario';
import { inputError, printable, UsageError } from '@robotwar/core/internal/support';
import type { Entrant } from '@robotwar/programs/internal/loading';
import { Input } from '@robotwar/programs/internal/system';

/** An arena is a scenario. Its first robots, if it has them, give only the starting positions. */
export function readArena(
  path: string | undefined,
  entrants: readonly Entrant[],
  sides: number,
  team = 1,
  onNote = (note: string): void => console.error(`note: ${printable(note)}`),
): Scenario {
  const seats = sides * team;
  if (seats > LARGEST_MELEE)
    throw new UsageError(`a game takes up to ${LARGEST_MELEE} robots, and this one has ${seats}`);
  if (path === undefined) return defaultArena(seats);
  const types = Object.fromEntries(entrants.map(({ typeName, type }) => [typeName, type]));
  const input = new Input(path);
  const { scenario, diagnostics } = checkScenario(input.bytes(LIMITS.scenarioBytes), types, true);
  if (scenario === undefined) throw new InputError(input.name, diagnostics);
  const isDuel = seats === 2;
  // Shards store these names, so a duel's must stay as they are.
  const names = isDuel ? ['first seat', 'second seat'] : new Array<string>(sides).fill('seat');
  const arena = duelScenario(names, scenario, team);
  const [problem] = scenarioProblems(arena);
  if (problem !== undefined) {
    const melee = `${team > 1 ? 'a game' : 'this melee'} needs ${seats} cells`;
    throw inputError(input.name, problem.message, isDuel ? 'a duel needs two cells' : melee);
  }
  if (scenario.robots.length > seats && !scenario.teams)
    onNote(
      `${input.name} lists more than ${seats} robots; games use the first ${seats} positions.`,
    );
  return arena;
}
