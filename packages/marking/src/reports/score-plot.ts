import type { Score } from '@robotwar/exercises/internal/games';
import type { Scale } from '../marks/results.ts';
import { markup, type Markup } from './html.ts';

export interface ScorePlot {
  /** Names the two dotted lines. */
  readonly axis: Markup;
  bar(score: Score): Markup;
}

/** Scores and their intervals on one axis, which also holds the two baselines. */
export function scorePlot(scores: readonly Score[], { zero, full }: Scale): ScorePlot {
  const values = [
    zero.score,
    full.score,
    ...scores.flatMap(({ score, low, high }) => [score, low, high]),
  ].filter(Number.isFinite);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const x = (value: number): string =>
    `${(10 + (80 * (value - least)) / (most - least)).toFixed(1)}%`;
  const baselines = [zero, full].map(
    ({ score }) => markup`<line class="baseline" x1="${x(score)}" x2="${x(score)}" y2="100%"/>`,
  );
  // Where the baselines are close, each label leans away from the other.
  const isTight = full.score - zero.score < 0.35 * (most - least);
  const label = (text: string, { score }: Scale['zero'], anchor: string): Markup =>
    markup`<text x="${x(score)}" y="22" style="text-anchor: ${isTight ? anchor : 'middle'}">${text}</text>`;
  return {
    axis: markup`<svg class="plot">${label('mark 0', zero, 'end')}${label('100', full, 'start')}</svg>`,
    bar({ score, low, high }) {
      const interval =
        Number.isFinite(low) && markup`<line x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%"/>`;
      return markup`<svg class="plot" aria-hidden="true">${baselines}${interval}<circle cx="${x(score)}" cy="50%" r="4.5"/></svg>`;
    },
  };
}
