// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './code-loader.ts';
export * from './read-task.ts';
