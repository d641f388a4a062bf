import type { AgentFactory } from './agent.ts';
import { BestAgent } from './best/best-agent.ts';
import { CautiousAgent } from './cautious-agent.ts';
import { RandomAgent } from './random-agent.ts';

export const BUILT_IN_AGENTS: ReadonlyMap<string, AgentFactory> = new Map<string, AgentFactory>([
  ['best', () => new BestAgent()],
  ['cautious', () => new CautiousAgent()],
  ['random', () => new RandomAgent()],
]);
