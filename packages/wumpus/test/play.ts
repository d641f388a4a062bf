import { BUILT_IN_AGENTS } from '../src/agents/built-in-agents.ts';
import { playGame, type Game, type RulesName, type World } from '../src/index.ts';

/** A built-in agent's game. A fault fails the test. */
export function play(name: string, world: World, rules: RulesName): Game {
  const { game, fault } = playGame({ world, rules, agent: BUILT_IN_AGENTS.get(name)! });
  if (fault) throw fault.cause;
  return game;
}
