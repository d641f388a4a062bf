// The topic's entry for the project's other packages and apps. It may change in any release.
export { MAX_WORLD_FILE_BYTES, worldFileOf } from './world-file.ts';
