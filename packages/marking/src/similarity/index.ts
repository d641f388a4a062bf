// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './clusters.ts';
export * from './own-code.ts';
