// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './class-report.ts';
export * from './results.ts';
export * from './words.ts';
