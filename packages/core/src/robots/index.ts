// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './built-in-types.ts';
export * as robotApi from './robot-api.ts';
