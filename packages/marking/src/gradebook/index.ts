// The topic's entry for the project's other packages and apps. It may change in any release.
export { FEEDBACK_FILE } from './feedback-zip.ts';
export { uploadName } from './upload.ts';
export * from './gradescope.ts';
export * from './marks-table.ts';
