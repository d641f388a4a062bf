export { ACTIONS, type Action, type Percept } from './actions.ts';
export { AgentRun, playGame, type Fault, type PlayOptions, type Remark } from './agent-run.ts';
export { Agent, type AgentFactory } from './agent.ts';
export {
  Game,
  replayGame,
  type GameEvent,
  type GameOptions,
  type Moment,
  type Move,
  type Outcome,
} from './game.ts';
export type { Cell, Direction, Size } from './geometry.ts';
export { Pit, Wumpus } from './hazards.ts';
export { Player } from './player.ts';
export { Position } from './position.ts';
export { RandomAgent } from './random-agent.ts';
export { RULES, type Rules, type RulesName } from './rules.ts';
export { formatWorld, parseWorld, type ParseWorldOptions, type WorldFile } from './world-file.ts';
export { allCourseWorlds, randomWorld, type World } from './world.ts';
export { WumpusWorld } from './wumpus-world.ts';
export { beliefsOf, type Beliefs, type CellBelief } from './beliefs.ts';
export { BestAgent } from './best-agent.ts';
export { CautiousAgent } from './cautious-agent.ts';
export { Knowledge, knowledgeOf, type Shot, type Visit } from './knowledge.ts';
export { reviewGame, type Grade, type Review, type ReviewedMove } from './review.ts';
export { analyze, solve, type Analysis, type Solution } from './solver.ts';
