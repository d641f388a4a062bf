import { counted, listed } from '@robotwar/core/internal/support';
import { labelOf, type ClassReport, type Division, type Row } from '../marks/class-report.ts';
import {
  describeGames,
  describeScale,
  describeVariant,
  formatInterval,
  formatScore,
  sentence,
  STATUS_WORDS,
} from '../marks/words.ts';
import { markup, page, type Markup } from './html.ts';
import { scorePlot } from './score-plot.ts';
import sortTable from './sort-table.js.txt';

export const STUDENTS_FOLDER = 'students';

function link(row: Row, { rows }: ClassReport): Markup {
  return markup`<a href="${STUDENTS_FOLDER}/${encodeURIComponent(row.folder)}/index.html">${labelOf(row, rows)}</a>`;
}

const number = (key: number, text: string | number = key): Markup =>
  markup`<td class="number" data-key="${key}">${text}</td>`;
const sortable = (title: string): Markup =>
  markup`<th class="number"><button>${title}</button></th>`;

function divisionTable({ variant, scale, rows }: Division, report: ClassReport): Markup {
  const { setup, divisions } = report;
  const plot = scorePlot(
    rows.map(({ measured }) => measured),
    scale,
  );
  const lines = rows.map((row) => {
    const { rank, mark, measured, isLate } = row;
    return markup`<tr>${number(rank!)}<td data-key="${row.student}">${link(row, report)}${isLate && markup` <small>late</small>`}</td>${number(mark!, mark!.toFixed(1))}${number(measured.score, formatScore(measured.score, variant))}<td class="plotted">${plot.bar(measured)}</td><td class="number faint">${formatInterval(measured)}</td>${number(measured.faults)}</tr>
`;
  });
  const chassis = setup.chassis[variant];
  return markup`<h2>Marks${divisions.length > 1 && `: ${describeVariant(variant)}`}</h2>
<p>Each played the same ${describeGames(rows[0]!.measured, setup)}. ${chassis && `The chassis limit is that of ${chassis}.`} ${describeScale(scale, variant)} A rank is shared by those who cannot be told apart from the best of them.</p>
<div class="scrolls"><table><thead><tr><th class="number" aria-sort="ascending"><button>Rank</button></th><th><button>Student</button></th>${sortable('Mark')}${sortable('Score')}<th class="plotted">${plot.axis}</th><th class="number">95 % interval</th>${sortable('Faults')}</tr></thead>
<tbody>${lines}</tbody></table></div>`;
}

function attentionTable(report: ClassReport): Markup {
  const needy = report.rows.filter(({ concerns }) => concerns.length > 0);
  if (needy.length === 0)
    return markup`<h2>Who needs attention</h2><p>Nobody: all ran without a fault.</p>`;
  const lines = needy
    .toSorted((a, b) => Number(a.status === 'marked') - Number(b.status === 'marked'))
    .map(
      (
        row,
      ) => markup`<tr><td data-key="${row.student}">${link(row, report)}</td><td data-key="${row.status}" class="${!row.measured && 'bad'}">${STATUS_WORDS[row.status].replaceAll(' ', '\u00a0')}</td>${number(row.mark ?? -1, row.mark?.toFixed(1) ?? 'none')}<td>${row.concerns.map(sentence).join(' ')}</td></tr>
`,
    );
  return markup`<h2>Who needs attention</h2>
<table><thead><tr><th><button>Student</button></th><th><button>Status</button></th>${sortable('Mark')}<th>Why</th></tr></thead><tbody>${lines}</tbody></table>`;
}

function sameCode(report: ClassReport): Markup {
  const seen = new Set<Row>();
  const groups = report.rows.flatMap((row) => {
    if (seen.has(row) || row.similarTo.length === 0) return [];
    const group = new Set([row]);
    for (const member of group) for (const other of member.similarTo) group.add(other);
    for (const member of group) seen.add(member);
    return markup`<li>${[...group].map((member, index) => [index > 0 && ', ', link(member, report)])}</li>`;
  });
  return markup`<h2>Code that is the same</h2>
<p>${groups.length === 0 ? 'No two are' : 'These are'} the same, or nearly, but for names, comments and layout. The starter's code is left aside.${groups.length > 0 && ' It is a hint to look, and changes no mark.'}</p><ul>${groups}</ul>`;
}

function choicesMade(report: ClassReport): Markup | false {
  const items = report.rows
    .filter(({ choices }) => choices.length > 0)
    .map((row) => markup`<li>${link(row, report)}: ${row.choices.join('; ')}.</li>`);
  return items.length > 0 && markup`<h2>What was chosen</h2><ul>${items}</ul>`;
}

/** The teacher's page. */
export function classPage(report: ClassReport): string {
  const { setup, rows, divisions, notes } = report;
  const title = setup.title ?? (setup.game === 'robots' ? 'Robot War' : 'Wumpus World');
  const counts = Object.entries(STATUS_WORDS).flatMap(([status, words]) => {
    const count = rows.filter((row) => row.status === status).length;
    return count === 0 ? [] : `${words}: ${count}.`;
  });
  const body = markup`<h1>${title}: ${counted(rows.length, 'student')}</h1>
<p>${counts.join(' ')} The gradebook is <a href="marks.csv">marks.csv</a>.</p>
${attentionTable(report)}
${divisions.map((division) => divisionTable(division, report))}
${sameCode(report)}
${choicesMade(report)}
<h2>How this was made</h2>
<ul><li>By robotwar ${setup.version}, with seed ${setup.seed} and a budget of ${setup.budget} s for each student.</li>
<li>The hand-ins were read as ${listed(setup.layouts.map((layout) => (layout === 'plain' ? 'a folder, an archive or a file each' : `${layout} names them`)))}.</li>
${notes.map((note) => markup`<li>${note}</li>`)}</ul>`;
  return page(`${title}: marks`, body, sortTable);
}
