// A student's own page. It is made from their result alone, so it can hold nothing of a classmate's.
import { counted, listed } from '@robotwar/core/internal/support';
import type { CommandWords, Measured, ShownGame } from '@robotwar/exercises/internal/results';
import { commandLine } from '@robotwar/programs/internal/system';
import type { VNode } from 'preact';
import type { GradedResult } from '../marks/graded-results.ts';
import type { ClassSetup, Scale, Scales } from '../marks/results.ts';
import {
  describeGames,
  describeOutcomes,
  describeScale,
  formatInterval,
  formatScore,
  sentence,
  STATUS_WORDS,
  titleOf,
} from '../marks/words.ts';
import { page } from './page.tsx';
import { draw, legendOf } from './pictures.tsx';
import { playable, playerScript } from './player.tsx';
import { refereeFeedback } from './referee-feedback.tsx';
import { scorePlot } from './score-plot.tsx';

const shell = (command: CommandWords): VNode | false =>
  command.length > 0 && <pre>{commandLine(command, 'robotwar')}</pre>;

function howItCameAbout(measured: Measured, scale: Scale, setup: ClassSetup): VNode {
  const { name, score, variant, against, stopped, played } = measured;
  const plot = scorePlot([measured], scale);
  const each = against.map((rival) => `${formatScore(rival.score, variant)} against ${rival.name}`);
  return (
    <>
      <h2>How the mark came about</h2>
      <p>
        {name} scores <b>{formatScore(score, variant)}</b> in {describeGames(measured, setup)}.
        {against.length > 0 && ' A win counts 1 and a draw a half.'}
        {each.length > 1 && ` It scores ${listed(each)}.`}
        {played > 0 && ` Its games: ${describeOutcomes(measured)}.`}
      </p>
      {stopped && <p class="bad">{sentence(stopped)}</p>}
      <p>
        {describeScale(scale, variant)} Luck has a part in any score: the 95 % interval of yours is{' '}
        {formatInterval(measured)}.
      </p>
      {plot.axis}
      {plot.bar(measured)}
    </>
  );
}

function faultList({ faults, faultGroups, against }: Measured): VNode {
  if (faults === 0)
    return (
      <>
        <h2>Faults</h2>
        <p>None.</p>
      </>
    );
  const cost = against.length > 0 ? 'ends the turn' : 'ends the game, and costs what a death costs';
  return (
    <>
      <h2>{counted(faults, 'fault')}</h2>
      <p>
        A fault is an error or an illegal action. It {cost}. To see one, put your code in this
        folder and run its command.
      </p>
      <table>
        <thead>
          <tr>
            <th class="number">Times</th>
            <th>Where</th>
            <th>Cause</th>
          </tr>
        </thead>
        <tbody>
          {faultGroups.map(({ count, place, cause, first, command }) => (
            <tr>
              <td class="number">{count}</td>
              <td>
                <code>{place}</code>
              </td>
              <td>
                {cause}
                <br />
                <small>First in {first}.</small>
                {shell(command)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function playerOf(game: ShownGame, { files, variant }: Measured): VNode | undefined {
  const { picture, file, seat, moves } = game;
  const fallback = <p class="faint">This game plays here if scripts may run.</p>;
  if (picture.kind === 'field')
    return playable('battle', { replay: files[file], follow: seat }, fallback);
  return moves && playable('cave', { world: picture.world, rules: variant, ...moves }, fallback);
}

function worstGames(measured: Measured): VNode | false {
  const { worst } = measured;
  const figures = worst.map((game) => (
    <figure>
      <figcaption>
        <p>{game.caption}</p>
        {draw(game.picture)}
        {shell(game.command)}
      </figcaption>
      {playerOf(game, measured)}
    </figure>
  ));
  return (
    worst.length > 0 && (
      <>
        <h2>Its worst games</h2>
        {legendOf(worst[0]!.picture)}
        {figures}
      </>
    )
  );
}

function markHeading({ mark, measuredMark, grade, override }: GradedResult, outOf = 100): VNode {
  const measured =
    measuredMark === null ? 'No mark was measured.' : `The measured mark is ${measuredMark}.`;
  return (
    <>
      <p class="mark">
        {mark === null ? (
          'No mark yet'
        ) : (
          <>
            {grade}{' '}
            <small>
              of {outOf}
              {outOf !== 100 && `, which is the mark ${mark} of 100`}
            </small>
          </>
        )}
      </p>
      {typeof override?.mark === 'number' && <p>Your teacher has set this mark. {measured}</p>}
      {override?.entry && <p>Your teacher has chosen the file that counts.</p>}
      {override?.comment && (
        <p class="brief">
          <b>Your teacher's comment:</b> {override.comment}
        </p>
      )}
    </>
  );
}

export function studentPage(result: GradedResult, scales: Scales, setup: ClassSetup): string {
  const { student, status, file, code, problem, details, choices, measured, group } = result;
  const { warnings = [] } = result;
  const notRun = status === 'marked' ? (result.obstacles ?? []) : [];
  return page(
    `${student}: ${titleOf(setup)}`,
    <>
      <h1>{student}</h1>
      <p class="faint">
        {titleOf(setup)}
        {group !== null && `, ${group}`}
        {file && `: ${file}`}
      </p>
      {markHeading(result, setup.roster?.outOf)}
      {problem && (
        <p>
          <b class="bad">{STATUS_WORDS[status]}.</b> {sentence(problem)}
        </p>
      )}
      {details && <pre>{details}</pre>}
      {[...choices, ...notRun].map((clause) => (
        <p>{sentence(clause)}</p>
      ))}
      {warnings.length > 0 && <h2>{counted(warnings.length, 'warning')}</h2>}
      {warnings.map((warning) => (
        <pre>{warning}</pre>
      ))}
      {measured && [
        howItCameAbout(measured, scales[measured.variant]!, setup),
        faultList(measured),
        worstGames(measured),
      ]}
      {result.refereed && refereeFeedback(result.refereed)}
      {setup.brief && (
        <>
          <h2>The task</h2>
          <p class="brief">{setup.brief}</p>
        </>
      )}
      <p>
        <small>
          Made by robotwar {setup.version}
          {code && `, from code with the fingerprint ${code}`}.
        </small>
      </p>
    </>,
    // In the page itself, since a course system hands each file back on its own.
    measured?.worst.length ? playerScript() : '',
  );
}
