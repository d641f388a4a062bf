export const asPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The course game's score is its share of wins. */
export function formatFor(rules: string): (score: number) => string {
  return rules === 'course' ? asPercent : (score) => score.toFixed(1);
}
