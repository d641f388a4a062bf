// The topic's entry for the project's other packages and apps. It may change in any release.
export * from '../loading/editor-types.ts';
export * from '../loading/starters.ts';
