// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './cache-folder.ts';
export * from './cannot-run.ts';
export * from './command-line.ts';
export * from './copy-folder.ts';
export * from './file-errors.ts';
export * from './fingerprint.ts';
export * from './input.ts';
export * from './is-folder.ts';
export * from './is-inside.ts';
export * from './output-file.ts';
export * from './timeout.ts';
