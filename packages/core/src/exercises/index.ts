// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './choose-robot.ts';
export * from './duel-measurement.ts';
export * from './duel-task.ts';
export * from './exercise.ts';
export * from './fault-groups.ts';
export * from './measurement.ts';
export * from './parse-exercise.ts';
