// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './build-simulator.ts';
export * from './referee-simulator.ts';
