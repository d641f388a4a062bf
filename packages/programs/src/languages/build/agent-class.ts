import { inputError, listed } from '@robotwar/core/internal/support';
import type { Entry } from '../../process/launch.ts';

/** The agents that come with UC Irvine's shell. */
export const SHELL_AGENTS: readonly string[] = ['RandomAI', 'ManualAI'];

export interface AgentChoice {
  readonly name: string;
  /** The file's other agents. */
  readonly others: readonly string[];
}

/** The class that was asked for, or else the one that the course's shell would play, or the last. */
export function chooseAgent({ path, className }: Entry, names: readonly string[]): AgentChoice {
  const name = className ?? (names.includes('MyAI') ? 'MyAI' : names.at(-1)!);
  if (names.includes(name)) return { name, others: names.filter((other) => other !== name) };
  throw inputError(path, `it has no agent ${name}, only ${listed(names)}`);
}

/** The classes that descend from `Agent`, given each class and its parent. */
export function heirsOfAgent(classes: readonly (readonly [string, string])[]): string[] {
  const family = new Set(['Agent']);
  for (const member of family) {
    for (const [name, parent] of classes) if (parent === member) family.add(name);
  }
  return [...family].slice(1);
}
