// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './candidates.ts';
export * from './download.ts';
export * from './entry.ts';
export * from './layouts.ts';
export * from './list-archive.ts';
export * from './list-folder.ts';
export * from './unpack.ts';
