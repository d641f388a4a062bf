import { browserStore } from '../platform/storage.ts';

const KEY = 'robotwar.passed.2';

/** The exercises that are passed, by their ids. */
class Progress {
  #passed = $state(browserStore.fields(KEY));

  /** What to write after its name: nothing, until it is passed. */
  tickOf(id: string): string {
    return this.#passed[id] === true ? ' ✓' : '';
  }

  pass(id: string): void {
    this.follow();
    this.#passed[id] = true;
    browserStore.write(KEY, JSON.stringify(this.#passed));
  }

  /** Takes in what another tab has passed. */
  follow(): void {
    Object.assign(this.#passed, browserStore.fields(KEY));
  }
}

export const progress = new Progress();
