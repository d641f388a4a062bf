import { useSyncExternalStore } from 'react';

/** State that lives outside React and changes in place, as a battle does. */
export abstract class Model {
  #version = 0;
  #isDue = false;
  readonly #listeners = new Set<() => void>();

  readonly version = (): number => this.#version;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Changes that come together, as from a key held down, are drawn once. */
  changed(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setImmediate(() => {
      this.#isDue = false;
      this.#version++;
      for (const listener of this.#listeners) listener();
    });
  }
}

/** Draws the component again whenever the model changes. */
export function useModel(model: Model): void {
  useSyncExternalStore(model.subscribe, model.version);
}
