import type { Finding, RefereeReport } from '@robotwar/core';
import { describeReading } from '@robotwar/core/internal/referee';
import { counted, listed, printable, withCommas } from '@robotwar/core/internal/support';
import { formatLines, styled } from '../io/text.ts';

/** `place` is the file or the scenario that the finding's line belongs to. */
export function formatFinding(finding: Finding, place: string, more: string[] = []): string {
  const { rule, line, step, message, requires, count, picture } = finding;
  const repeats = count > 1 ? `, and ${withCommas(count - 1)} more like it` : '';
  const title = `${place}:${line}: breaks the rule "${rule}" in step ${step}${repeats}`;
  const body = [message, requires, ...picture, ...more].map((text) => `  ${printable(text)}\n`);
  return `${styled('red', printable(title))}\n${body.join('')}\n`;
}

export function verdictOf({ findings }: RefereeReport): string {
  const broken = [...new Set(findings.map(({ rule }) => rule))];
  if (broken.length === 0) return 'No rule is broken.';
  return `${counted(broken.length, 'rule is', 'rules are')} broken: ${listed(broken)}.`;
}

/** What follows the findings. */
export function formatSummary(report: RefereeReport): string {
  const section = (title: string, items: readonly string[]): string =>
    items.length === 0 ? '' : formatLines([title, ...items.map((item) => `  ${item}`), '']);
  return (
    section('Doubtful, but no mistake:', report.notes) +
    section('Not checked:', report.unchecked) +
    section('The assignment is read so that:', describeReading(report.reading)) +
    `${styled('bold', verdictOf(report))}\n`
  );
}
