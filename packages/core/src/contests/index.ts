// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './chassis-limit.ts';
export { chassisNoteOn } from './capabilities.ts';
export { DEFAULT_ROUNDS } from './contest.ts';
export * from './games.ts';
export * from './melee.ts';
export { gamesPerRound } from './melee-draw.ts';
export * from './odds.ts';
export * from './parse-chassis-limit.ts';
export * from './ratings.ts';
export * from './sequential.ts';
export * from './tournament.ts';
