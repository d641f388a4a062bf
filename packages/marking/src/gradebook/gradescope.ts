import { counted, printable } from '@robotwar/core/internal/support';
import type { ClassReport } from '../marks/class-report.ts';
import type { Refereed } from '../marks/results.ts';
import {
  describeGames,
  describeOutcomes,
  describeScale,
  formatInterval,
  formatScore,
  sentence,
  SIMULATOR_SCALE,
  STATUS_WORDS,
} from '../marks/words.ts';

interface Points {
  readonly score: number;
  readonly max_score: number;
}

const asText = (lines: readonly string[]): string =>
  lines
    .flatMap((line) => line.split('\n'))
    .map(printable)
    .join('\n');

function test(
  name: string,
  hasPassed: boolean,
  lines: readonly string[],
  points: Points = { score: 0, max_score: 0 },
): object {
  return {
    name,
    ...points,
    status: hasPassed ? 'passed' : 'failed',
    output: asText(lines),
    output_format: 'text',
    visibility: 'visible',
  };
}

const asJson = (results: object): string => `${JSON.stringify(results, null, 2)}\n`;

/** Gradescope wants a score on every test, so results without a score have no tests. */
function withoutScore(why: string, extra: object = {}): string {
  const output = asText([
    'NOT MARKED. This is not a mark of 0, even if Gradescope shows one. Please tell your teacher.',
    why,
  ]);
  return asJson({ output, output_format: 'text', tests: [], ...extra });
}

/** The cause may quote the seed or a hidden world, so it goes where students do not see it. */
export function gradescopeFailure(cause: string): string {
  const why = 'The autograder failed before it could mark your work. Your teacher can see why.';
  return withoutScore(why, { extra_data: { error: cause } });
}

function refereedResults({ rules, findings }: Refereed, points: Points): string {
  const tests = rules.map(({ rule, weight, outcome }) => {
    const mistakes = findings.filter((finding) => finding.rule === rule);
    const lines = mistakes.flatMap(({ message, requires, picture }) => [
      message,
      requires,
      ...picture,
    ]);
    return test(`The rule "${rule}" (weight ${weight}): ${outcome}`, outcome === 'kept', lines);
  });
  const total = test('Mark', points.score > 0, [SIMULATOR_SCALE], points);
  return asJson({ score: points.score, tests: [total, ...tests] });
}

/** The `results.json` of a report on one student. It shows no seed and no world. */
export function gradescopeResults({
  setup,
  roster,
  rows: [row],
  divisions: [division],
}: ClassReport): string {
  const { status, problem, details, choices, warnings = [], measured, mark, grade } = row!;
  if (grade === null) return withoutScore(`${STATUS_WORDS[status]}: ${sentence(problem!)}`);
  const points = { score: grade, max_score: roster.outOf };
  if (row!.refereed) return refereedResults(row!.refereed, points);
  const summary = measured
    ? `${measured.name} scores ${formatScore(measured.score, measured.variant)}, for a mark of ${mark} of 100.`
    : `${STATUS_WORDS[status]}: ${sentence(problem!)}`;
  const tests = measured
    ? [
        test(
          'Score',
          points.score > 0,
          [
            `It played ${describeGames(measured, setup)}: ${describeOutcomes(measured)}.`,
            `The 95 % interval of its score is ${formatInterval(measured)}.`,
            describeScale(division!.scale, measured.variant),
          ],
          points,
        ),
        test(
          'Plays without a fault',
          measured.faults === 0,
          measured.faultGroups.map(
            ({ cause, place, count }) =>
              `${counted(count, 'time')}${place === null ? '' : ` at ${place}`}: ${cause}`,
          ),
        ),
        test(
          `Keeps to its budget of ${setup.budget} s`,
          !measured.stopped,
          measured.stopped ? [sentence(measured.stopped)] : [],
        ),
      ]
    : [test('Loads and is admitted', false, [details ?? sentence(problem!)], points)];
  return asJson({
    score: points.score,
    output: asText([summary, ...choices.map(sentence), ...warnings]),
    output_format: 'text',
    tests,
    leaderboard: measured ? [{ name: 'Score', value: measured.score }] : [],
  });
}
