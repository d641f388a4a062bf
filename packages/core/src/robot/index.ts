// The topic's entry for the project's other packages and apps. It may change in any release.
export { ABILITIES } from './abilities.ts';
export { ancestryOf, parentsOf, type AnyClass } from './ancestry.ts';
export * from './controls.ts';
export * from './upgrades.ts';
export * from './view.ts';
