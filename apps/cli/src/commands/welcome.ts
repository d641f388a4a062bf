import { EXAMPLE_PREFIX } from '../examples.ts';
import { run } from './run.ts';

/** What the program does without arguments. */
export async function welcome(): Promise<void> {
  await run(`${EXAMPLE_PREFIX}demo`, { show: 'actions' });
}
