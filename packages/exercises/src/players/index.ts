// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './baselines.ts';
export * from './budget.ts';
export * from './choose-player.ts';
export * from './code.ts';
export * from './measure.ts';
