import { counted, listed } from '@robotwar/core/internal/support';
import type { VNode } from 'preact';
import { FEEDBACK_FILE } from '../gradebook/feedback-zip.ts';
import { uploadName } from '../gradebook/upload.ts';
import { labelOf, type ClassReport, type Division, type Row } from '../marks/class-report.ts';
import {
  brokenRules,
  SIMULATOR_SCALE,
  describeGames,
  describeScale,
  describeVariant,
  formatInterval,
  formatScore,
  sentence,
  STATUS_WORDS,
  titleOf,
} from '../marks/words.ts';
import { OVERRIDES_FILE } from '../roster/overrides.ts';
import { formatCsv } from '../sheets/csv.ts';
import { page } from './page.tsx';
import { scorePlot } from './score-plot.tsx';
import { SIMILAR_PAGE } from './similar-page.tsx';
import sortTable from './sort-table.js.txt';

export const STUDENTS_FOLDER = 'students';

function link(row: Row, { rows }: ClassReport): VNode {
  const href = `${STUDENTS_FOLDER}/${encodeURIComponent(row.folder)}/index.html`;
  return <a href={href}>{labelOf(row, rows)}</a>;
}

const number = (key: number, text: string | number = key): VNode => (
  <td class="number" data-key={key}>
    {text}
  </td>
);
const markCell = ({ mark, measuredMark }: Row): VNode => (
  <td class="number" data-key={mark ?? -1}>
    {mark?.toFixed(1) ?? 'none'}
    {mark !== measuredMark && <div class="faint">by hand</div>}
  </td>
);
const sortable = (title: string, kind?: string): VNode => (
  <th class={kind}>
    <button>{title}</button>
  </th>
);

function divisionTable({ variant, scale, rows }: Division, report: ClassReport): VNode {
  const { setup, divisions } = report;
  const { outOf } = report.roster;
  const plot = scorePlot(
    rows.map(({ measured }) => measured),
    scale,
  );
  const lines = rows.map((row) => {
    const { rank, grade, group, measured, isLate } = row;
    return (
      <tr>
        {number(rank!)}
        <td data-key={row.student}>
          {link(row, report)} <small>{[group, isLate && 'late'].filter(Boolean).join(', ')}</small>
        </td>
        {markCell(row)}
        {outOf !== 100 && number(grade!)}
        {number(measured.score, formatScore(measured.score, variant))}
        <td class="plotted">{plot.bar(measured)}</td>
        <td class="number faint">{formatInterval(measured)}</td>
        {number(measured.faults)}
      </tr>
    );
  });
  const chassis = setup.chassis[variant];
  return (
    <>
      <h2>Marks{divisions.length > 1 && `: ${describeVariant(variant)}`}</h2>
      <p>
        Each played the same {describeGames(rows[0]!.measured, setup)}.{' '}
        {chassis && `The chassis limit is that of ${chassis}. `}
        {describeScale(scale, variant)} A rank is shared by those who cannot be told apart from the
        best of them.
      </p>
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th class="number" aria-sort="ascending">
                <button>Rank</button>
              </th>
              {[sortable('Student'), sortable('Mark', 'number')]}
              {outOf !== 100 && sortable(`Of ${outOf}`, 'number')}
              {sortable('Score', 'number')}
              <th class="plotted">{plot.axis}</th>
              <th class="number">95 % interval</th>
              {sortable('Faults', 'number')}
            </tr>
          </thead>
          <tbody>{lines}</tbody>
        </table>
      </div>
    </>
  );
}

function simulatorTable(report: ClassReport): VNode | false {
  const rows = report.rows.filter(({ refereed }) => refereed).sort((a, b) => b.mark! - a.mark!);
  const lines = rows.map((row) => (
    <tr>
      <td data-key={row.student}>
        {link(row, report)}{' '}
        <small>{[row.group, row.isLate && 'late'].filter(Boolean).join(', ')}</small>
      </td>
      {markCell(row)}
      {number(row.refereed!.edition!)}
      <td>{brokenRules(row.refereed!)}</td>
    </tr>
  ));
  return (
    rows.length > 0 && (
      <>
        <h2>Marks</h2>
        <p>{SIMULATOR_SCALE}</p>
        <table>
          <thead>
            <tr>
              {[sortable('Student'), sortable('Mark', 'number'), sortable('Edition', 'number')]}
              <th>Broken rules</th>
            </tr>
          </thead>
          <tbody>{lines}</tbody>
        </table>
      </>
    )
  );
}

function attentionTable(report: ClassReport): VNode {
  const lines = report.rows
    .filter(({ concerns }) => concerns.length > 0)
    .sort((a, b) => (a.mark ?? -1) - (b.mark ?? -1))
    .map((row) => (
      <tr>
        <td data-key={row.student}>{link(row, report)}</td>
        <td data-key={row.status} class={row.status === 'marked' ? undefined : 'bad'}>
          {STATUS_WORDS[row.status].replaceAll(' ', '\u00a0')}
        </td>
        {markCell(row)}
        <td>{row.concerns.map(sentence).join(' ')}</td>
      </tr>
    ));
  if (lines.length === 0) return <p>Nobody: all ran without a fault or a doubt.</p>;
  return (
    <table>
      <thead>
        <tr>
          {[sortable('Student'), sortable('Status'), sortable('Mark', 'number')]}
          <th>Why</th>
        </tr>
      </thead>
      <tbody>{lines}</tbody>
    </table>
  );
}

function similarCode(report: ClassReport): VNode {
  const { rows, comparison } = report;
  const clusters = comparison.clusters.map((cluster, index) => (
    <li>
      {cluster.map((member, at) => [at > 0 && ', ', link(rows[member]!, report)])} (
      <a href={`${SIMILAR_PAGE}#cluster-${index + 1}`}>side by side</a>)
    </li>
  ));
  return (
    <>
      <h2>Code that is alike</h2>
      <p>
        {clusters.length === 0 ? 'No two students share' : 'These students share'} much of their
        code, but for names, comments and layout. Starter code is ignored.
        {clusters.length > 0 && ' It is a hint to look, and changes no mark.'}
      </p>
      <ul>{clusters}</ul>
      {rows.some(({ borrowed }) => borrowed?.length) && (
        <a href={`${SIMILAR_PAGE}#built-in`}>Code like that of a built-in player</a>
      )}
    </>
  );
}

function choicesMade(report: ClassReport): VNode | false {
  const items = report.rows
    .filter(({ choices }) => choices.length > 0)
    .map((row) => (
      <li>
        {link(row, report)}: {row.choices.map(sentence).join(' ')}
      </li>
    ));
  return (
    items.length > 0 && (
      <>
        <h2>What was chosen</h2>
        <ul>{items}</ul>
      </>
    )
  );
}

function overrides(report: ClassReport): VNode {
  const lines = report.rows.flatMap((row) => {
    const { override, measuredMark } = row;
    if (override === null) return [];
    return (
      <tr>
        <td>{link(row, report)}</td>
        <td class="number">{measuredMark ?? 'none'}</td>
        <td class="number">{override.mark}</td>
        <td>{override.entry}</td>
        <td>{override.comment}</td>
      </tr>
    );
  });
  const example = formatCsv([
    ['student', 'mark', 'entry', 'comment'],
    [labelOf(report.rows[0]!, report.rows), 75, '', 'Appeal accepted.'],
  ]);
  return (
    <>
      <h2>Overrides</h2>
      {lines.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Student</th>
              <th class="number">Measured</th>
              <th class="number">Your mark</th>
              <th>File that counts</th>
              <th>Comment</th>
            </tr>
          </thead>
          <tbody>{lines}</tbody>
        </table>
      )}
      <p>
        To set a mark (0 to 100), the file that counts (<code>entry</code>) or a comment, write{' '}
        <code>{OVERRIDES_FILE}</code> in this folder, and run the same command again. It holds in
        every later run. A row names a student, a group, or an <code>id</code> in a column of that
        name.
      </p>
      <pre>{example.replace('\ufeff', '').replaceAll('\r', '')}</pre>
    </>
  );
}

function whatToUpload({ roster: { sheet, outOf } }: ClassReport): VNode {
  const file = (name: string): VNode => <a href={encodeURIComponent(name)}>{name}</a>;
  return (
    <>
      The gradebook is {file('marks.csv')}, and all feedback is in {file(FEEDBACK_FILE)}.{' '}
      {sheet && (
        <>
          To import the grades, upload {file(uploadName(sheet))}: it is your {sheet.name}, with
          grades out of {outOf}.
        </>
      )}
    </>
  );
}

/** The teacher's page. */
export function classPage(report: ClassReport): string {
  const { setup, rows, divisions, advice, notes } = report;
  const counts = Object.entries(STATUS_WORDS).flatMap(([status, words]) => {
    const count = rows.filter((row) => row.status === status).length;
    return count === 0 ? [] : `${words}: ${count}.`;
  });
  const layouts = setup.layouts.map((layout) =>
    layout === 'plain' ? 'a folder, an archive or a file each' : `${layout} names them`,
  );
  return page(
    `${titleOf(setup)}: marks`,
    <>
      <h1>
        {titleOf(setup)}: {counted(rows.length, 'student')}
      </h1>
      <p>
        {counts.join(' ')} {whatToUpload(report)}
      </p>
      {advice.map((each) => (
        <p class="bad">{each}</p>
      ))}
      <h2>Who needs attention</h2>
      {attentionTable(report)}
      {divisions.map((division) => divisionTable(division, report))}
      {simulatorTable(report)}
      {similarCode(report)}
      {choicesMade(report)}
      {overrides(report)}
      <h2>How this was made</h2>
      <ul>
        <li>
          By robotwar {setup.version}, with seed {setup.seed}
          {!setup.simulators && ` and a budget of ${setup.budget} s for each student`}.
        </li>
        <li>The hand-ins were read as {listed(layouts)}.</li>
        {notes.map((note) => (
          <li>{note}</li>
        ))}
      </ul>
    </>,
    sortTable,
  );
}
