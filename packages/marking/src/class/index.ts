// The topic's entry for the project's other packages and apps. It may change in any release.
export type { ClassListOptions } from './class-list.ts';
export * from './marks-folder.ts';
export * from './marking-run.ts';
