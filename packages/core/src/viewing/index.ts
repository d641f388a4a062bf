// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './describe.ts';
export * from './focus.ts';
export * from './loadout-text.ts';
export * from './map-labels.ts';
export * from './recording.ts';
export { trackedRobots, type Sight } from './sight.ts';
export type * from './step-summary.ts';
export * from './timeline.ts';
