// The teacher's page.
import { counted, listed } from '@robotwar/core/internal/support';
import type { ComponentChildren, VNode } from 'preact';
import { FEEDBACK_FILE } from '../gradebook/feedback-zip.ts';
import { uploadName } from '../gradebook/upload.ts';
import type { ClassReport, Division, Row } from '../marks/class-report.ts';
import * as words from '../marks/words.ts';
import { OVERRIDES_FILE } from '../roster/overrides.ts';
import { formatCsv } from '../sheets/csv.ts';
import { badUnless, bullets, faint, listUnder, page, table, type Column } from './parts.tsx';
import { scorePlot } from './score-plot.tsx';
import { SIMILAR_PAGE } from './similar-page.tsx';
import sortTable from './sort-table.js.txt';

export const STUDENTS_FOLDER = 'students';

const link = ({ folder, label }: Row): VNode => (
  <a href={`${STUDENTS_FOLDER}/${encodeURIComponent(folder)}/index.html`}>{label}</a>
);
const sentences = (clauses: readonly string[]): string => clauses.map(words.sentence).join(' ');

function numbers(title: string, key: (row: Row) => number, cell: Column<Row>['cell'] = key) {
  return { title, kind: 'number', key, cell } as const;
}

function nameCell(row: Row): ComponentChildren {
  const remarks = [row.group, row.isLate && 'late'].filter(Boolean);
  return [link(row), ' ', <small>{remarks.join(', ')}</small>];
}

function markCell({ mark, measuredMark }: Row): ComponentChildren {
  return [mark?.toFixed(1) ?? 'none', mark !== measuredMark && <div class="faint">by hand</div>];
}

const statusCell = ({ status }: Row): ComponentChildren =>
  badUnless(status === 'marked', words.STATUS_WORDS[status].replaceAll(' ', '\u00a0'));

const STUDENT: Column<Row> = { title: 'Student', key: (row) => row.student, cell: nameCell };
const MARK = numbers('Mark', (row) => row.mark ?? -1, markCell);

const gradeColumn = ({ roster: { outOf } }: ClassReport): Column<Row> | false =>
  outOf !== 100 && numbers(`Of ${outOf}`, (row) => row.grade!);

function divisionTable({ variant, scale, rows }: Division, report: ClassReport): VNode {
  const { setup, divisions } = report;
  const scores = rows.map(({ measured }) => measured);
  const plot = scorePlot(scores, scale);
  const scoreCell = (row: Row): string => words.formatScore(row.measured!.score, variant);
  const intervalCell = (row: Row): VNode => faint(words.formatInterval(row.measured!));
  const columns: (Column<Row> | false)[] = [
    numbers('Rank', (row) => row.rank!),
    STUDENT,
    MARK,
    gradeColumn(report),
    numbers('Score', (row) => row.measured!.score, scoreCell),
    { title: plot.axis, kind: 'plotted', cell: (row) => plot.bar(row.measured!) },
    { title: '95 % interval', kind: 'number', cell: intervalCell },
    numbers('Faults', (row) => row.measured!.faults),
  ];
  const chassis = setup.chassis[variant];
  return (
    <>
      <h2>Marks{divisions.length > 1 && `: ${words.describeVariant(variant)}`}</h2>
      <p>
        Each played the same {words.describeGames(scores[0]!, setup)}.{' '}
        {chassis && `The chassis limit is that of ${chassis}. `}
        {words.describeScale(scale, variant)} A rank is shared by those who cannot be told apart
        from the best of them.
      </p>
      <div class="scrolls">{table(rows, columns, 'Rank')}</div>
    </>
  );
}

function simulatorTable(report: ClassReport): ComponentChildren {
  const rows = report.rows.filter(({ refereed }) => refereed).sort((a, b) => b.mark! - a.mark!);
  const marks = table(rows, [
    STUDENT,
    MARK,
    gradeColumn(report),
    numbers('Edition', (row) => row.refereed!.edition!),
    { title: 'Broken rules', cell: (row) => words.brokenRules(row.refereed!) },
  ]);
  return rows.length > 0 && [<h2>Marks</h2>, <p>{words.SIMULATOR_SCALE}</p>, marks];
}

function attentionTable(report: ClassReport): VNode {
  const rows = report.rows.filter(({ concerns }) => concerns.length > 0);
  if (rows.length === 0) return <p>Nobody: all ran without a fault or a doubt.</p>;
  rows.sort((a, b) => MARK.key(a) - MARK.key(b));
  return table(rows, [
    STUDENT,
    { title: 'Status', key: (row) => row.status, cell: statusCell },
    MARK,
    { title: 'Why', cell: (row) => sentences(row.concerns) },
  ]);
}

function similarCode({ rows, comparison }: ClassReport): VNode {
  const clusters = comparison.clusters.map((cluster, index) => (
    <>
      {cluster.map((member, at) => [at > 0 && ', ', link(rows[member]!)])} (
      <a href={`${SIMILAR_PAGE}#cluster-${index + 1}`}>side by side</a>)
    </>
  ));
  return (
    <>
      <p>
        {clusters.length === 0 ? 'No two students share' : 'These students share'} much of their
        code. Names, comments, layout and starter code are ignored.
        {clusters.length > 0 && ' It is a hint to look, and changes no mark.'}
      </p>
      {bullets(clusters)}
      {rows.some(({ borrowed }) => borrowed?.length) && (
        <a href={`${SIMILAR_PAGE}#built-in`}>Code like that of a built-in player</a>
      )}
    </>
  );
}

function overrides({ rows }: ClassReport): VNode {
  const overridden = rows.filter(({ override }) => override);
  const inForce = table(overridden, [
    { title: 'Student', cell: link },
    { title: 'Measured', kind: 'number', cell: (row) => row.measuredMark ?? 'none' },
    { title: 'Your mark', kind: 'number', cell: (row) => row.override!.mark },
    { title: 'File that counts', cell: (row) => row.override!.entry },
    { title: 'Comment', cell: (row) => row.override!.comment },
  ]);
  const example = formatCsv([
    ['student', 'mark', 'entry', 'comment'],
    [rows[0]!.label, 75, '', 'Appeal accepted.'],
  ]);
  return (
    <>
      {overridden.length > 0 && inForce}
      <p>
        To set a mark (0 to 100), the file that counts (<code>entry</code>) or a comment, write{' '}
        <code>{OVERRIDES_FILE}</code> in this folder, and run the same command again. It counts in
        every later run. A row names a student, a group, or an <code>id</code> in a column of that
        name.
      </p>
      <pre>{example.replace('\ufeff', '').replaceAll('\r', '')}</pre>
    </>
  );
}

function overview({ rows, roster: { sheet, outOf } }: ClassReport): VNode {
  const counts = Object.entries(words.STATUS_WORDS).map(([status, title]) => {
    const count = rows.filter((row) => row.status === status).length;
    return count > 0 && `${title}: ${count}. `;
  });
  const file = (name: string): VNode => <a href={encodeURIComponent(name)}>{name}</a>;
  return (
    <p>
      {counts}All marks are in {file('marks.csv')}, and all feedback is in {file(FEEDBACK_FILE)}.{' '}
      {sheet && (
        <>
          To import the grades, upload {file(uploadName(sheet))}: it is your {sheet.name}, with
          grades out of {outOf}.
        </>
      )}
    </p>
  );
}

export function classPage(report: ClassReport): string {
  const { setup, rows, divisions, advice, notes } = report;
  const choices = rows.flatMap((row) =>
    row.choices.length > 0 ? [[link(row), `: ${sentences(row.choices)}`]] : [],
  );
  const layouts = setup.layouts.map((layout) =>
    layout === 'plain' ? 'a folder, an archive or a file each' : `${layout} names them`,
  );
  const budget = setup.simulators ? '' : ` and a budget of ${setup.budget} s for each student`;
  const body = [
    <h1>{`${words.titleOf(setup)}: ${counted(rows.length, 'student')}`}</h1>,
    overview(report),
    advice.map((each) => <p class="bad">{each}</p>),
    <h2>Who needs attention</h2>,
    attentionTable(report),
    divisions.map((division) => divisionTable(division, report)),
    simulatorTable(report),
    <h2>Code that is alike</h2>,
    similarCode(report),
    listUnder('What was chosen', choices),
    <h2>Overrides</h2>,
    overrides(report),
    listUnder('How this was made', [
      `By robotwar ${setup.version}, with seed ${setup.seed}${budget}.`,
      `The hand-ins were read as ${listed(layouts)}.`,
      ...notes,
    ]),
  ];
  return page(`${words.titleOf(setup)}: marks`, body, sortTable);
}
