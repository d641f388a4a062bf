// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './built-in-player.ts';
export { checkSizeOption } from './cave-task.ts';
export * from './defaults.ts';
export * from './resolve-task.ts';
export * from './scale.ts';
export * from './settings.ts';
export * from './task.ts';
