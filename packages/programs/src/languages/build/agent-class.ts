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

/** Each class with each of its parents. */
export type Lineage = readonly (readonly [name: string, parent: string])[];

/** The classes that a class builds on, nearest first. */
export function ancestorsOf(start: string, lineage: Lineage): string[] {
  const family = new Set([start]);
  for (const member of family) {
    for (const [name, parent] of lineage) if (name === member) family.add(parent);
  }
  return [...family].slice(1);
}

/** The classes that descend from `Agent`, nearest first. */
export function heirsOfAgent(lineage: Lineage): string[] {
  return ancestorsOf(
    'Agent',
    lineage.map(([name, parent]) => [parent, name]),
  );
}
