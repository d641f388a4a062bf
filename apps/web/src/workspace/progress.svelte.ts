// The exercises that are passed, by their ids.
import { browserStore } from '../platform/storage.ts';

const KEY = 'robotwar.passed.2';
const passed = $state(browserStore.fields(KEY));

/** What to write after an exercise's name: nothing, until it is passed. */
export const tickOf = (id: string): string => (passed[id] === true ? ' ✓' : '');

/** Takes in what another tab has passed. */
export const followProgress = (): void => void Object.assign(passed, browserStore.fields(KEY));

export function notePass(id: string): void {
  followProgress();
  passed[id] = true;
  browserStore.write(KEY, JSON.stringify(passed));
}
