import type { Measured } from '@robotwar/exercises/internal/results';
import type { VNode } from 'preact';
import type { Baseline, Scale } from '../marks/results.ts';

type Plotted = Pick<Measured, 'score' | 'low' | 'high'>;
/** The axis names the two dotted lines. */
type ScorePlot = { readonly axis: VNode; bar(score: Plotted): VNode };

/** Scores and their intervals on one axis, which can also hold the two baselines. */
export function scorePlot(scores: readonly Plotted[], scale?: Scale): ScorePlot {
  const baselines = scale ? [scale.zero, scale.full] : [];
  const values = [
    ...baselines.map(({ score }) => score),
    ...scores.flatMap(({ score, low, high }) => [score, low, high]),
  ].filter(Number.isFinite);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const x = (value: number): string =>
    `${(10 + (80 * (value - least)) / (most - least || 1)).toFixed(1)}%`;
  // Where the baselines are close, each label leans away from the other.
  const isTight = scale && scale.full.score - scale.zero.score < 0.35 * (most - least);
  const label = (text: string, { score }: Baseline, anchor: string): VNode => (
    <text x={x(score)} y="22" style={`text-anchor: ${isTight ? anchor : 'middle'}`}>
      {text}
    </text>
  );
  const labels = scale && [label('mark 0', scale.zero, 'end'), label('100', scale.full, 'start')];
  const bar = ({ score, low, high }: Plotted): VNode => (
    <svg class="plot" aria-hidden="true">
      {baselines.map((each) => (
        <line class="baseline" x1={x(each.score)} x2={x(each.score)} y2="100%" />
      ))}
      {Number.isFinite(low) && <line x1={x(low)} x2={x(high)} y1="50%" y2="50%" />}
      <circle cx={x(score)} cy="50%" r="4.5" />
    </svg>
  );
  return { axis: <svg class="plot">{labels}</svg>, bar };
}
