// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './cave-measurement.ts';
export * from './duel-measurement.ts';
export * from './game-log.ts';
export * from './measurement.ts';
