// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './built-in-player.ts';
export * from './cave-task.ts';
export * from './duel-task.ts';
export * from './task.ts';
