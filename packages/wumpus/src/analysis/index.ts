// The topic's entry for the project's other packages and apps. It may change in any release.
export { advise, type Advice } from './coach.ts';
export type { AgentComparison, AgentResult, Estimate, Evaluation } from './evaluation-result.ts';
export type { EvaluationTally, Trial } from './evaluation-tally.ts';
export * from './evaluation.ts';
export * from './faults.ts';
export { canReview } from './review.ts';
export { viewOf, type CellView, type GameView } from './view.ts';
