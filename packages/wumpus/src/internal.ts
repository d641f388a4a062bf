// Shared with the project's other packages and apps. Not public: it may change in any release.
export { actionForKey, actionsForKeys, isAction, keysOf, MENU_ACTIONS, SENSES } from './actions.ts';
export { connectAgent, contextOf, type AgentContext } from './agent.ts';
export { BUILT_IN_AGENTS } from './built-in-agents.ts';
export { MAX_SIDE, MIN_SIDE } from './geometry.ts';
export * from './messages.ts';
export { cellName, RULES_NAMES } from './rules.ts';
export { MAX_WORLD_FILE_BYTES } from './world-file.ts';
export { advise, type Advice } from './coach.ts';
export { canReview } from './review.ts';
export { viewOf, type CellView, type GameView } from './view.ts';
export * from './evaluation.ts';
