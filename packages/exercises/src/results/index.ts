// The topic's entry for the project's other packages and apps. It may change in any release.
export { duelWords } from './show-duels.ts';
export * from './measured.ts';
export * from './show-result.ts';
