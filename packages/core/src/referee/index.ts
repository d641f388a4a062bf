// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './battle-trace.ts';
export { withoutRepeats } from './findings.ts';
export { MISTAKES, RULES, rulesOf, type Rule } from './mistakes.ts';
export { describeReading, parseEdition, parseReading, type Reading } from './readings.ts';
export * from './referee-file.ts';
export * from './referee.ts';
export type { Edition } from './robot-types.ts';
export { readTrace, traceLine } from './trace.ts';
export * from './trials.ts';
export * from './trace-replay.ts';
