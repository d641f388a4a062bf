import type { AgentFactory } from './agent.ts';
import { RandomAgent } from './random-agent.ts';

export const BUILT_IN_AGENTS = {
  random: () => new RandomAgent(),
} as const satisfies Record<string, AgentFactory>;
