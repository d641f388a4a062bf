// Apart from index.ts, so that loading a robot does not load Wumpus World.
export { sandboxedAgent } from './host/sandboxed-agent.ts';
export { trustedAgent } from './host/trusted-agent.ts';
export type { AgentCall } from './program/exported-agent.ts';
export { StandInAgent, type AgentFile } from './remote/stand-in-agent.ts';
