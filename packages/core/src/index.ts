export { Battle } from './engine/battle.ts';
export { InputError, type Diagnostic } from './support/diagnostics.ts';
export type { LeftOut } from './contests/chassis-limit.ts';
export type { Comparison, ContestOptions, ContestResult } from './contests/contest.ts';
export type { DuelOptions } from './contests/games.ts';
export {
  playMelee,
  type MeleeOptions,
  type MeleeResult,
  type MeleeStanding,
} from './contests/melee.ts';
export type { BattleOptions } from './engine/engine.ts';
export type { BattleSnapshot, RobotSnapshot } from './engine/snapshot.ts';
export type { Loadout } from './model/equipment.ts';
export type { BattleEvent, BattleHeader, EndReason } from './model/events.ts';
export { computeOdds, type Odds, type RobotOdds, type TeamOdds } from './contests/odds.ts';
export { parseScenario, type ParseOptions } from './scenario/parse-scenario.ts';
export { deriveSeed } from './support/random.ts';
export {
  readReplay,
  replayLines,
  resultOf,
  type BattleRecord,
  type Replay,
} from './replay/replay.ts';
export * from './robots/robot-api.ts';
export type { Coordinate, Scenario, ScenarioRobot, Team, Wall } from './model/scenario.ts';
export { describeEvent } from './viewing/describe.ts';
export type { BattleResult, Standing, TeamStanding } from './model/standings.ts';
export type { Summary, Verdict } from './support/statistics.ts';
export {
  playTournament,
  type TournamentResult,
  type TournamentStanding,
} from './contests/tournament.ts';
export type { Finding, RefereeReport } from './referee/findings.ts';
export type { Rule } from './referee/mistakes.ts';
export type { Reading } from './referee/readings.ts';
export { refereeTrace } from './referee/referee-file.ts';
export type { RefereeOptions } from './referee/referee.ts';
