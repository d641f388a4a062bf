// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './chassis.ts';
export { checkFields } from './class-checks.ts';
export { Combatant } from './combatant.ts';
export { describeThrown, type Locate } from './faults.ts';
export { hooksOf, type Hooks } from './hooks.ts';
export * from './type-spec.ts';
export { OFFERED } from './upgrade-spec.ts';
