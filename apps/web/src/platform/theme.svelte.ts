import { MediaQuery } from 'svelte/reactivity';
import { browserStore } from './storage.ts';

const KEY = 'robotwar.theme';
const prefersDark = new MediaQuery('prefers-color-scheme: dark');

/** The system's theme, until the user picks one. */
class Theme {
  #picked = $state(browserStore.read(KEY));
  readonly isDark = $derived(this.#picked ? this.#picked === 'dark' : prefersDark.current);
  readonly name = $derived(this.isDark ? 'dark' : 'light');
  readonly other = $derived(this.isDark ? 'light' : 'dark');

  toggle(): void {
    this.#picked = this.other;
    browserStore.write(KEY, this.#picked);
  }
}

export const theme = new Theme();
