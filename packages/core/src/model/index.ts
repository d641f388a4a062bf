// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './actions.ts';
export * from './equipment.ts';
export * from './limits.ts';
export * from './rules.ts';
export * from './scenario.ts';
export { compareTeams, teamTotalsOf } from './standings.ts';
export * from './teams.ts';
export * from './walls.ts';
export * from './weapon.ts';
