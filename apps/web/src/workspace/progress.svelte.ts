import { browserStore, readFields } from '../platform/storage.ts';

const KEY = 'robotwar.passed.2';

/** The exercises that are passed, by their ids. */
class Progress {
  #passed = $state.raw(readFields(browserStore, KEY));

  hasPassed(id: string): boolean {
    return this.#passed[id] === true;
  }

  pass(id: string): void {
    this.#passed = { ...this.#passed, ...readFields(browserStore, KEY), [id]: true };
    browserStore.write(KEY, JSON.stringify(this.#passed));
  }

  /** Takes in what another tab has passed. */
  follow(): void {
    this.#passed = { ...this.#passed, ...readFields(browserStore, KEY) };
  }
}

export const progress = new Progress();
