// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './duels.ts';
export * from './odds.ts';
export * from './tournament.ts';
