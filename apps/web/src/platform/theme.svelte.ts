import { MediaQuery } from 'svelte/reactivity';
import { browserStore } from './storage.ts';

const KEY = 'robotwar.theme';
const prefersDark = new MediaQuery('prefers-color-scheme: dark');

/** The system's theme, until the user picks one. */
class Theme {
  #picked = $state(browserStore.read(KEY));

  get name(): 'light' | 'dark' {
    const isDark = this.#picked === undefined ? prefersDark.current : this.#picked === 'dark';
    return isDark ? 'dark' : 'light';
  }

  get other(): 'light' | 'dark' {
    return this.name === 'dark' ? 'light' : 'dark';
  }

  toggle(): void {
    this.#picked = this.other;
    browserStore.write(KEY, this.#picked);
  }
}

export const theme = new Theme();
