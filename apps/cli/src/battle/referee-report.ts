import type { Finding, RefereeReport } from '@robotwar/core';
import { describeReading } from '@robotwar/core/internal/referee';
import { counted, listed, printable, withCommas } from '@robotwar/core/internal/support';
import type { Repeatable, SimulatorReport } from '@robotwar/programs/internal/simulators';
import { commandLine } from '@robotwar/programs/internal/system';
import { formatLines, formatSections, styled, type Style } from '../io/text.ts';

/** Empty if it has no lines. */
function section(title: string, lines: readonly string[], style?: Style): string {
  const body = formatLines(lines.map((line) => `  ${line}`));
  return body && `${styled(style, printable(title))}\n${body}`;
}

/** `place` is the file or the scenario that the finding's line belongs to. */
function formatFinding(finding: Finding, place: string, ...more: string[]): string {
  const { rule, line, step, message, requires, count, picture } = finding;
  const repeats = count > 1 ? `, and ${withCommas(count - 1)} more like it` : '';
  const title = `${place}:${line}: breaks the rule "${rule}" in step ${step}${repeats}`;
  return section(title, [message, requires, ...picture, ...more], 'red');
}

export function verdictOf({ findings }: RefereeReport): string {
  const broken = [...new Set(findings.map(({ rule }) => rule))];
  if (broken.length === 0) return 'No rule is broken.';
  return `${counted(broken.length, 'rule is', 'rules are')} broken: ${listed(broken)}.`;
}

function formatSummary(report: RefereeReport): string {
  return formatSections(
    section('Doubtful, but no mistake:', report.notes),
    section('Not checked:', report.unchecked),
    section('The assignment is read so that:', describeReading(report.reading)),
    `${styled('bold', verdictOf(report))}\n`,
  );
}

export function formatReport(report: RefereeReport, file: string): string {
  const findings = report.findings.map((finding) => formatFinding(finding, file));
  return formatSections(...findings, formatSummary(report));
}

export function formatRuns(report: SimulatorReport, path: string): string {
  const { runs, edition, findings, seed } = report;
  const repeat = (run: Repeatable): string =>
    `Repeat it: ${commandLine(['referee', path, ...run.repeat])}`;
  const told = new Set(findings.map(({ message }) => message));
  const problems = runs
    .filter(({ problem }) => problem && !told.has(problem.message) && told.add(problem.message))
    .map((run) => section(`${run.scenario}: ${run.problem!.message}`, [repeat(run)]));
  const rules = edition === null ? '' : ` of the ${edition} edition`;
  return formatSections(
    formatLines([`${path}: ${counted(runs.length, 'run')}${rules}. Seed ${seed}.`]),
    ...findings.map((finding) => formatFinding(finding, finding.scenario, repeat(finding))),
    ...problems,
    runs.some(({ hasTrace }) => hasTrace)
      ? formatSummary(report)
      : 'Nothing was checked. A simulator reads input.txt, and prints lines such as "@field 40 50".\n',
  );
}
