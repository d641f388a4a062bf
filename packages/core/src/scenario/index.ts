// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './parse-scenario.ts';
export { membersOf } from './team-line.ts';
export { scenarioProblems } from './scenario-problems.ts';
