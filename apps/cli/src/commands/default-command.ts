import { EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import { findKeyboard, loadScreens } from '../tui/launch.ts';
import { run } from './run.ts';

/** What the program does without arguments: the menu, or without a terminal a printed battle. */
export async function defaultCommand(): Promise<void> {
  const keyboard = findKeyboard();
  if (keyboard === undefined) return run(`${EXAMPLE_PREFIX}demo`, { show: 'actions' });
  const { showMenu } = await loadScreens();
  await showMenu(keyboard);
}
