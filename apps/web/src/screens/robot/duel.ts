import { Job } from '../../workers/job.svelte.ts';

/** It outlives the screen, so that the verdict is still there after a game has been watched. */
export const duel = new Job('duel');
