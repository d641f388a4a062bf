export { ACTIONS, type Action, type Percept } from './game/actions.ts';
export * from './agents/agent-run.ts';
export { Agent, draw, type AgentFactory } from './agents/agent.ts';
export * from './game/game.ts';
export * from './game/environment.ts';
export type { Cell, Direction, Size } from './game/geometry.ts';
export { Pit, Wumpus } from './game/hazards.ts';
export { Player } from './game/player.ts';
export { Position } from './game/position.ts';
export { RandomAgent } from './agents/random-agent.ts';
export { RULES, type Rules, type RulesName } from './game/rules.ts';
export {
  formatWorld,
  parseWorld,
  parseWorlds,
  type ParseWorldOptions,
  type WorldFile,
} from './formats/world-file.ts';
export { allCourseWorlds, randomWorld, type World } from './game/world.ts';
export { WumpusWorld } from './game/wumpus-world.ts';
export { beliefsOf, type Beliefs, type CellBelief } from './inference/beliefs.ts';
export { BestAgent } from './agents/best/best-agent.ts';
export { CautiousAgent } from './agents/cautious-agent.ts';
export { Knowledge, knowledgeOf, type Shot, type Visit } from './inference/knowledge.ts';
export { reviewGame, type Grade, type Review, type ReviewedMove } from './analysis/review.ts';
export { analyze, solve, type Analysis, type Solution } from './solver/solver.ts';
