import { InputError, type Scenario } from '@robotwar/core';
import { DEFAULT_ARENA, duelScenario } from '@robotwar/core/internal/contests';
import { LIMITS } from '@robotwar/core/internal/model';
import { checkScenario, scenarioProblems } from '@robotwar/core/internal/scenario';
import { printable } from '@robotwar/core/internal/support';
import { inputError } from '../io/errors.ts';
import { Input } from '../io/input.ts';
import type { Entrant } from './entrants.ts';

/** An arena is a scenario. Its first two robots, if it has them, give only the starting positions. */
export function readArena(path: string | undefined, entrants: readonly Entrant[]): Scenario {
  if (path === undefined) return DEFAULT_ARENA;
  const types = Object.fromEntries(entrants.map(({ typeName, type }) => [typeName, type]));
  const input = new Input(path);
  const { scenario, diagnostics } = checkScenario(input.bytes(LIMITS.scenarioBytes), types, true);
  if (scenario === undefined) throw new InputError(input.name, diagnostics);
  const arena = duelScenario(['first seat', 'second seat'], scenario);
  const [problem] = scenarioProblems(arena);
  if (problem !== undefined)
    throw inputError(input.name, problem.message, 'a duel needs two cells');
  if (scenario.robots.length > 2) {
    console.error(
      `note: ${printable(input.name)} lists more than two robots; duels use the first two positions.`,
    );
  }
  return arena;
}
