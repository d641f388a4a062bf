// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './attempt.ts';
export * from './command-line.ts';
export * from './environment.ts';
export * from './file-errors.ts';
export * from './fingerprint.ts';
export * from './input.ts';
export * from './output-file.ts';
export * from './paths.ts';
