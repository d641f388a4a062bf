// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './decode.ts';
export * from './diagnostics.ts';
export * from './experiment.ts';
export * from './drawing.ts';
export * from './options.ts';
export * from './random.ts';
export * from './source-lines.ts';
export * from './statistics.ts';
export * from './text.ts';
