// A class's marks as the terminal shows them, after one run or after merging its shards.
import { join } from 'node:path';
import { counted, shorten } from '@robotwar/core/internal/support';
import { withFolderOverrides, writeClassFolder } from '@robotwar/marking/internal/class';
import {
  FEEDBACK_FILE,
  marksCsv,
  marksDocument,
  uploadName,
} from '@robotwar/marking/internal/gradebook';
import {
  brokenRules,
  buildClassReport,
  describeGames,
  describeScale,
  formatInterval,
  formatScore,
  SIMULATOR_SCALE,
  someOf,
  STATUS_WORDS,
  type ClassReport,
  type ClassResults,
  type ClassSetup,
  type Division,
} from '@robotwar/marking/internal/marks';
import type { OutputFolder } from '@robotwar/marking/internal/output';
import { STUDENTS_FOLDER } from '@robotwar/marking/internal/reports';
import type { Mergeable } from '../batch/batch.ts';
import { print, printJson, printMessage } from '../io/output.ts';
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

function formatClassSummary(report: ClassReport): string {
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

export async function printMarks(report: ClassReport, json: boolean | undefined): Promise<void> {
  await (json ? printJson(marksDocument(report)) : print(formatClassSummary(report)));
}

/** Says what was written, or throws if a file could not take its place. */
export function announceFolder(folder: OutputFolder, { roster }: ClassSetup): void {
  for (const note of folder.notes) printMessage(`note: ${note}`);
  folder.throwProblems();
  const at = (name: string): string => join(folder.path, name);
  const grades = roster?.sheet
    ? `The sheet to upload is ${at(uploadName(roster.sheet))}`
    : `The marks are in ${at('marks.csv')}`;
  const feedback = `the feedback is in ${at(STUDENTS_FOLDER)} and ${at(FEEDBACK_FILE)}`;
  printMessage(`Open ${at('index.html')}. ${grades}, and ${feedback}.`);
}

export const markShards = (setup: ClassSetup): Mergeable<ClassResults> => ({
  experiment: {
    empty: () => ({ students: [], scales: {} }),
    add(total, part) {
      total.students.push(...part.students);
      Object.assign(total.scales, part.scales);
    },
  },
  csv: (results) => marksCsv(buildClassReport(setup, results)),
  async report(results, { json, out }) {
    const final = out === undefined ? setup : withFolderOverrides(out, setup, results);
    await printMarks(buildClassReport(final, results), json);
    if (out !== undefined) announceFolder(writeClassFolder(out, final, results), final);
  },
});
