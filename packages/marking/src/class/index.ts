// The topic's entry for the project's other packages and apps. It may change in any release.
export type { ClassListOptions } from './class-list.ts';
export * from './folder-overrides.ts';
export * from './marking-run.ts';
export * from './write-folder.ts';
