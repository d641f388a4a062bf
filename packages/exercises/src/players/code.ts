// A file as the caller has loaded it: in the sandbox, as a child process, or as ordinary code.
import type { RobotTypes } from '@robotwar/core';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import type { AgentFactory, RulesName } from '@robotwar/wumpus';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import type { ExerciseGame } from '../format/exercise.ts';
import { findBuiltIn } from '../task/built-in-player.ts';

/** What code has used since it was loaded. Code that does not tell has no budget. */
export interface Usage {
  /** In the sandbox. */
  readonly fuelBurnt?: () => number;
  /** The CPU time of a child process. */
  readonly workSeconds?: () => number;
  /** For how long a child process slept or was blocked when it should have answered. */
  readonly idleSeconds?: () => number;
  /** How many of a child process's calls the clock has ended. */
  readonly clockCuts?: () => number;
}

export interface RobotCode extends Usage {
  readonly types: RobotTypes;
  /** The file and line of a fault. */
  readonly locate?: (thrown: unknown) => string | undefined;
}

export interface AgentCode extends Usage {
  readonly agent: AgentFactory;
  readonly name?: string;
  readonly others?: readonly string[];
  readonly buildsOn?: readonly string[];
  /** Those that it was written for. */
  readonly rules?: RulesName;
}

export type Code = RobotCode | AgentCode;

/** Loads an opponent's or a baseline's file, ready to play. The caller disposes of it. */
export type LoadCode = (path: string) => Promise<Code>;

/** The code of a built-in player's name, or of a path. */
export async function codeOf(game: ExerciseGame, word: string, load?: LoadCode): Promise<Code> {
  const name = findBuiltIn(game, word);
  if (name === undefined && load) return load(word);
  if (name === undefined) throw new TypeError(`${word} is a file, so the option load is needed`);
  return game === 'robots'
    ? { types: { [name]: BUILT_IN_TYPES[name]! } }
    : { name, agent: BUILT_IN_AGENTS.get(name)! };
}
