/** The result, or undefined if the work throws. For failures whose cause changes nothing. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
