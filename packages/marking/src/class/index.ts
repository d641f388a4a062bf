// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './class-setup.ts';
export * from './judge.ts';
export * from './mark-class.ts';
export * from './marker.ts';
export * from './result-cache.ts';
