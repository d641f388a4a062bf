import type { Work } from './work.ts';

/** A built-in agent, or some code under the name of its work. */
export interface AgentChoice {
  readonly name: string;
  readonly code?: string;
  readonly work?: string;
}

export function agentOf({ id, name, text }: Pick<Work, 'id' | 'name' | 'text'>): AgentChoice {
  return { name, code: text, work: id };
}
