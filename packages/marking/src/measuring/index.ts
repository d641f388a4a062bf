// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './budget.ts';
export * from './measure-agent.ts';
export * from './measure-robot.ts';
export * from './measure.ts';
export * from './read-task.ts';
