import { inputError, listed } from '@robotwar/core/internal/support';
import type { Message } from '../../process/child-link.ts';
import type { Entry } from '../../process/launch.ts';

/** The agents that come with UC Irvine's shell. */
export const SHELL_AGENTS: readonly string[] = ['RandomAI', 'ManualAI'];

export interface DeclaredClass {
  readonly name: string;
  readonly parents: readonly string[];
}

type Hello = Message & { readonly agent: string };

/** All that `next` leads to from `start`, nearest first. */
function reachedFrom(start: string, next: (name: string) => readonly string[]): string[] {
  const reached = new Set([start]);
  for (const name of reached) for (const other of next(name)) reached.add(other);
  return [...reached].slice(1);
}

/** The classes that descend from `Agent`, nearest first. */
export const heirsOfAgent = (classes: readonly DeclaredClass[]): string[] =>
  reachedFrom('Agent', (parent) =>
    classes.filter(({ parents }) => parents.includes(parent)).map(({ name }) => name),
  );

/**
 * A host's first message. Its agent is the class that was asked for, or else the one that the
 * course's shell would play, or the last.
 */
export function introduce(entry: Entry, names: string[], classes: DeclaredClass[]): Hello {
  const agent = entry.className ?? (names.includes('MyAI') ? 'MyAI' : names.at(-1)!);
  if (!names.includes(agent))
    throw inputError(entry.path, `it has no agent ${agent}, only ${listed(names)}`);
  const buildsOn = reachedFrom(agent, (heir) =>
    classes.flatMap(({ name, parents }) => (name === heir ? parents : [])),
  );
  return { protocol: 2, agent, others: names.filter((other) => other !== agent), buildsOn };
}
