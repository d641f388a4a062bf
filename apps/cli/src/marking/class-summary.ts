import { counted, shorten } from '@robotwar/core/internal/support';
import {
  brokenRules,
  SIMULATOR_SCALE,
  describeGames,
  describeScale,
  formatInterval,
  formatScore,
  someOf,
  STATUS_WORDS,
  type ClassReport,
  type Division,
} from '@robotwar/marking/internal/marks';
import { formatLines, formatSections, formatTable } from '../io/text.ts';

function divisionTable({ variant, scale, rows }: Division, report: ClassReport): string {
  const cells = rows.map(({ rank, label, mark, measured }) => {
    const score = formatScore(measured.score, variant);
    return [rank!, label, mark!.toFixed(1), score, formatInterval(measured), measured.faults];
  });
  const heading = formatLines([
    `Each played ${describeGames(rows[0]!.measured, report.setup)}.`,
    describeScale(scale, variant),
  ]);
  return `${heading}\n${formatTable([['Rank', 'Student', 'Mark', 'Score', '95 % interval', 'Faults'], ...cells], 'rlrrrr')}`;
}

function simulatorTable({ rows }: ClassReport): string {
  const cells = rows
    .filter(({ refereed }) => refereed)
    .sort((a, b) => b.mark! - a.mark!)
    .map((row) => [row.label, row.mark!.toFixed(1), brokenRules(row.refereed!)]);
  if (cells.length === 0) return '';
  return `${SIMULATOR_SCALE}\n\n${formatTable([['Student', 'Mark', 'Broken rules'], ...cells], 'lrl')}`;
}

/** For the terminal. */
export function formatClassSummary(report: ClassReport): string {
  const { setup, rows, divisions, comparison, advice, notes } = report;
  const marked = rows.filter(({ status }) => status === 'marked').length;
  const remarks = rows.flatMap((row) => {
    const all = [...row.concerns, ...row.choices];
    if (row.mark !== row.measuredMark)
      all.unshift(`the mark ${row.mark} is set by hand, in place of ${row.measuredMark ?? 'none'}`);
    const status = row.status === 'marked' ? '' : ` (${STATUS_WORDS[row.status].toLowerCase()})`;
    return all.length === 0 ? [] : `${row.label}${status}: ${shorten(all.join('; '), 400)}`;
  });
  const alike = comparison.clusters.map(
    (cluster) => `The code of ${someOf(cluster.map((at) => rows[at]!.label))} is alike.`,
  );
  return formatSections(
    `${counted(rows.length, 'student')}, ${marked} marked. Seed ${setup.seed}.\n`,
    ...divisions.map((division) => divisionTable(division, report)),
    simulatorTable(report),
    formatLines(remarks),
    formatLines(alike),
    formatLines([...advice, ...notes]),
  );
}
