// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './exercise.ts';
export * from './parse-exercise.ts';
