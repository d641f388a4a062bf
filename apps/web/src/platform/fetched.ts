/** For code that is loaded on demand: if it does not come, the error is one to show to the user. */
export function fetched<Code>(loading: Promise<Code>): Promise<Code> {
  return loading.catch((cause: unknown) => {
    const message =
      'A part of the page could not be loaded. Check your connection, and reload: your work is safe.';
    throw new Error(message, { cause });
  });
}
