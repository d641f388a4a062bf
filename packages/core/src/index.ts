export { Battle } from './battle.ts';
export { InputError, type Diagnostic } from './diagnostics.ts';
export type { BattleOptions } from './engine.ts';
export type { BattleEvent, BattleHeader } from './events.ts';
export { computeOdds, type Odds, type RobotOdds } from './odds.ts';
export { parseScenario, type ParseOptions } from './parse-scenario.ts';
export { deriveSeed } from './random.ts';
export { readReplay, replayLines, type BattleRecord, type Replay } from './replay.ts';
export * from './robot-api.ts';
export type { Scenario, ScenarioRobot } from './scenario.ts';
export { describeEvent } from './sentences.ts';
export type { BattleResult, Standing } from './standings.ts';
export type { Interval, Summary } from './statistics.ts';
export {
  playTournament,
  type Comparison,
  type TournamentResult,
  type TournamentStanding,
} from './tournament.ts';
