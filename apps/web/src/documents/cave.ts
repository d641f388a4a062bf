import { parseWorld, randomWorld, type Size } from '@robotwar/wumpus';
import { RULES_NAMES } from '@robotwar/wumpus/internal/game';
import type { Cave } from '@robotwar/wumpus/internal/viewing';
import type { NamedText, Work } from './work.ts';

/** A built-in agent, or some code under the name of its work. */
export interface AgentChoice {
  readonly name: string;
  readonly code?: string;
  readonly work?: string;
}

export function agentOf({ id, name, text }: Pick<Work, 'id' | 'name' | 'text'>): AgentChoice {
  return { name, code: text, work: id };
}

/** Which cave is open. Without a work it is the random one of its seed. */
export interface CaveChoice {
  readonly work?: string;
  readonly rules: string;
  readonly seed: number;
  readonly size?: Size;
}

/** Throws if the rules are unknown, or the work is no cave. */
export function caveOf({ rules: name, seed, size }: CaveChoice, work?: NamedText): Cave {
  const rules = RULES_NAMES.find((each) => each === name);
  if (rules === undefined) throw new Error(`There are no rules "${name}".`);
  const world = work
    ? parseWorld(work.text, { file: work.name, rules }).world
    : randomWorld(rules, seed, size);
  return { world, rules, seed };
}
