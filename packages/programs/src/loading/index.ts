// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './entrants.ts';
export * from './file-kinds.ts';
export * from './load-agent.ts';
export * from './load-robots.ts';
export * from './loaded.ts';
export * from './trusted/slow-calls.ts';
