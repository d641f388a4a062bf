// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './chassis-limit.ts';
export { chassisNoteOn } from './chassis-note.ts';
export * from './duels.ts';
export { DEFAULT_ROUNDS } from './admission.ts';
export * from './games.ts';
export * from './melee.ts';
export { gamesPerRound } from './melee-draw.ts';
export * from './odds.ts';
export * from './parse-chassis-limit.ts';
export * from './ratings.ts';
export * from './sequential.ts';
export * from './tournament.ts';
