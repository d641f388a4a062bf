export { Battle } from './battle.ts';
export { InputError, type Diagnostic } from './diagnostics.ts';
export type { DuelOptions } from './duels.ts';
export type { BattleOptions } from './engine.ts';
export type { BattleEvent, BattleHeader, EndReason } from './events.ts';
export { computeOdds, type Odds, type RobotOdds } from './odds.ts';
export { parseScenario, type ParseOptions } from './parse-scenario.ts';
export { deriveSeed } from './random.ts';
export { readReplay, replayLines, resultOf, type BattleRecord, type Replay } from './replay.ts';
export * from './robot-api.ts';
export type { Coordinate, Scenario, ScenarioRobot } from './scenario.ts';
export { describeEvent } from './sentences.ts';
export type { BattleResult, Standing } from './standings.ts';
export type { Summary, Verdict } from './statistics.ts';
export {
  playTournament,
  type Comparison,
  type TournamentResult,
  type TournamentStanding,
} from './tournament.ts';
