// The topic's entry for the project's other packages and apps. It may change in any release.
export { ARCHIVE_ENDING } from './list-archive.ts';
export * from './list-folder.ts';
export type { ListedFile } from './listed-file.ts';
