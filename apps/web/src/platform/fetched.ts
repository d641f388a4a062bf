import { notices } from './notices.svelte.ts';

const NOT_FETCHED =
  'A part of the page could not be loaded. Check your connection, and reload: your work is safe.';

/** For code that is loaded on demand. If it does not come, the user is told. */
export function fetched<Code>(loading: Promise<Code>): Promise<Code | undefined> {
  return loading.catch(() => void notices.complain(NOT_FETCHED));
}
