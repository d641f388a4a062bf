import { describeReading } from '@robotwar/core/internal/referee';
import { counted } from '@robotwar/core/internal/support';
import { commandLine } from '@robotwar/programs/internal/system';
import type { VNode } from 'preact';
import type { Refereed } from '../marks/results.ts';
import { SIMULATOR_SCALE } from '../marks/words.ts';

const list = (title: string, items: readonly string[]): VNode | false =>
  items.length > 0 && (
    <>
      <h2>{title}</h2>
      <ul>
        {items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </>
  );

/** The part of a student's page that tells what the referee has found in their simulator. */
export function refereeFeedback(refereed: Refereed): VNode {
  const { edition, runs, rules, findings, reading, notes, unchecked } = refereed;
  return (
    <>
      <h2>How the mark came about</h2>
      <p>
        Your simulator played {counted(runs.length, 'battle')} of the {edition} edition.{' '}
        {SIMULATOR_SCALE}
      </p>
      <table>
        <thead>
          <tr>
            <th>Rule</th>
            <th class="number">Weight</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {rules.map(({ rule, weight, outcome }) => (
            <tr>
              <td>{rule}</td>
              <td class="number">{weight}</td>
              <td class={outcome === 'kept' ? undefined : 'bad'}>{outcome}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>{counted(findings.length, 'mistake')}</h2>
      {findings.length > 0 && <p>To see one again, run its command in the folder of your code.</p>}
      {findings.map(({ rule, message, requires, count, step, line, picture, repeat }) => (
        <>
          <p>
            <b class="bad">{rule}:</b> {message} {requires}{' '}
            <small>
              {counted(count, 'time')}, first in step {step}, at line {line} of the output.
            </small>
          </p>
          <pre>{[...picture, commandLine(['referee', '.', ...repeat], 'robotwar')].join('\n')}</pre>
        </>
      ))}
      {list('Doubtful, but no mistake', notes)}
      {list('Not checked', unchecked)}
      {list('How your simulator reads the assignment', describeReading(reading))}
    </>
  );
}
