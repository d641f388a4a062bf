// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './editor-types.ts';
export * from './starters.ts';
export type { Notation } from '../languages/language.ts';
export { python } from '../languages/python/language.ts';
