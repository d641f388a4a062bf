// The topic's entry for the project's other packages and apps. It may change in any release.
export { AgentTimeout, connectAgent, contextOf, type AgentContext } from './agent.ts';
export { BUILT_IN_AGENTS } from './built-in-agents.ts';
export { describeBadAction } from './agent-run.ts';
