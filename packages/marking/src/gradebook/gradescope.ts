import { counted, printable } from '@robotwar/core/internal/support';
import type { Measured } from '@robotwar/exercises/internal/results';
import type { ClassReport } from '../marks/class-report.ts';
import type { Refereed } from '../marks/results.ts';
import * as words from '../marks/words.ts';

function outputOf(lines: readonly string[]): object {
  const output = lines.flatMap((line) => line.split('\n').map(printable)).join('\n');
  return { output, output_format: 'text' };
}

/** A test that is worth no points. */
function test(name: string, hasPassed: boolean, lines: readonly string[]): object {
  const status = hasPassed ? 'passed' : 'failed';
  return { name, score: 0, max_score: 0, status, ...outputOf(lines), visibility: 'visible' };
}

const asJson = (results: object): string => `${JSON.stringify(results, null, 2)}\n`;

/** Gradescope wants a score on every test, so results without a score have no tests. */
function withoutScore(why: string, extra: object = {}): string {
  const notice =
    'NOT MARKED. This is not a mark of 0, even if Gradescope shows one. Please tell your teacher.';
  return asJson({ ...outputOf([notice, why]), tests: [], ...extra });
}

/** The cause may quote the seed or a hidden world, so it goes where students do not see it. */
export function gradescopeFailure(cause: string): string {
  const why = 'The autograder failed before it could mark your work. Your teacher can see why.';
  return withoutScore(why, { extra_data: { error: cause } });
}

function simulatorTests({ rules, findings }: Refereed, hasPoints: boolean): object[] {
  const tests = rules.map(({ rule, weight, outcome }) => {
    const mistakes = findings.filter((finding) => finding.rule === rule);
    const lines = mistakes.flatMap((each) => [each.message, each.requires, ...each.picture]);
    return test(`The rule "${rule}" (weight ${weight}): ${outcome}`, outcome === 'kept', lines);
  });
  return [test('Mark', hasPoints, [words.SIMULATOR_SCALE]), ...tests];
}

function playerTests(measured: Measured, hasPoints: boolean, report: ClassReport): object[] {
  const { setup, scales } = report;
  const { variant, stopped, faults, faultGroups } = measured;
  const causes = faultGroups.map(
    ({ cause, place, count }) =>
      `${counted(count, 'time')}${place ? ` at ${place}` : ''}: ${cause}`,
  );
  const overrun = stopped ? [words.sentence(stopped)] : [];
  return [
    test('Score', hasPoints, [
      `It played ${words.describeGames(measured, setup)}: ${words.describeOutcomes(measured)}.`,
      `The 95 % interval of its score is ${words.formatInterval(measured)}.`,
      words.describeScale(scales[variant]!, variant),
    ]),
    test('Plays without a fault', faults === 0, causes),
    test(`Keeps to its budget of ${setup.budget} s`, !stopped, overrun),
  ];
}

/** The `results.json` of a report on one student. It shows no seed and no world. */
export function gradescopeResults(report: ClassReport): string {
  const row = report.rows[0]!;
  const { status, problem, details, warnings = [], measured, refereed, mark, grade } = row;
  const cause = words.sentence(problem ?? '');
  const failure = `${words.STATUS_WORDS[status]}: ${cause}`;
  if (grade === null) return withoutScore(failure);
  const [first, ...rest] = measured
    ? playerTests(measured, grade > 0, report)
    : refereed
      ? simulatorTests(refereed, grade > 0)
      : [test('Loads and is admitted', false, [details ?? cause])];
  const summary = measured
    ? `${measured.name} scores ${words.formatScore(measured.score, measured.variant)}, for a mark of ${mark} of 100.`
    : `The mark is ${mark} of 100.`;
  return asJson({
    score: grade,
    ...outputOf([problem ? failure : summary, ...words.remarksOn(row), ...warnings]),
    tests: [{ ...first, score: grade, max_score: report.roster.outOf }, ...rest],
    leaderboard: measured ? [{ name: 'Score', value: measured.score }] : [],
  });
}
