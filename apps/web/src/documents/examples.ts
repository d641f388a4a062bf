import { EXAMPLE_SCENARIOS } from '@robotwar/exercises/internal/examples';
import { builtInWork } from './work.ts';

/** The first is the one that a newcomer sees. */
export const EXAMPLE_WORKS = [...EXAMPLE_SCENARIOS].map((each) => builtInWork('scenario', ...each));
