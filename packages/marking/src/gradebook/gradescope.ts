import { counted, printable } from '@robotwar/core/internal/support';
import type { ClassReport } from '../marks/class-report.ts';
import {
  describeGames,
  describeOutcomes,
  describeScale,
  formatInterval,
  formatScore,
  sentence,
  STATUS_WORDS,
} from '../marks/words.ts';

const asText = (lines: readonly string[]): string =>
  lines
    .flatMap((line) => line.split('\n'))
    .map(printable)
    .join('\n');

function test(
  name: string,
  hasPassed: boolean,
  lines: readonly string[],
  points = { score: 0, max_score: 0 },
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

/** The `results.json` of a report on one student. It shows no seed and no world. */
export function gradescopeResults({
  setup,
  rows: [row],
  divisions: [division],
}: ClassReport): string {
  const { status, problem, details, choices, measured, mark } = row!;
  const points = { score: mark ?? 0, max_score: 100 };
  const summary = measured
    ? `${measured.name} scores ${formatScore(measured.score, measured.variant)}, for a mark of ${mark}.`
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
  const results = {
    score: points.score,
    output: asText([summary, ...choices.map(sentence)]),
    output_format: 'text',
    tests,
    leaderboard: measured ? [{ name: 'Score', value: measured.score }] : [],
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
