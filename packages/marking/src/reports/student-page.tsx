// A student's own page. It is made from their result alone, so it can hold nothing of a classmate's.
import { describeReading } from '@robotwar/core/internal/referee';
import { counted, listed } from '@robotwar/core/internal/support';
import type { CommandWords, Measured, ShownFault } from '@robotwar/exercises/internal/results';
import { commandLine } from '@robotwar/programs/internal/system';
import type { ComponentChildren, VNode } from 'preact';
import type { GradedResult } from '../marks/graded-results.ts';
import type { ClassSetup, Refereed, Scale, Scales } from '../marks/results.ts';
import * as words from '../marks/words.ts';
import { badUnless, listUnder, page, table } from './parts.tsx';
import { draw, legendOf } from './pictures.tsx';
import { playable, playerScript } from './player.tsx';
import { scorePlot } from './score-plot.tsx';

const shell = (command: CommandWords): VNode | false =>
  command.length > 0 && <pre>{commandLine(command, 'robotwar')}</pre>;

function howItCameAbout(measured: Measured, scale: Scale, setup: ClassSetup): VNode {
  const { name, score, variant, against, stopped, played } = measured;
  const plot = scorePlot([measured], scale);
  const format = (value: number): string => words.formatScore(value, variant);
  const each = against.map((rival) => `${format(rival.score)} against ${rival.name}`);
  return (
    <>
      <h2>How the mark came about</h2>
      <p>
        {name} scores <b>{format(score)}</b> in {words.describeGames(measured, setup)}.
        {against.length > 0 && ' A win counts 1 and a draw a half.'}
        {each.length > 1 && ` It scores ${listed(each)}.`}
        {played > 0 && ` Its games: ${words.describeOutcomes(measured)}.`}
      </p>
      {stopped && <p class="bad">{words.sentence(stopped)}</p>}
      <p>
        {words.describeScale(scale, variant)} Luck has a part in any score: the 95 % interval of
        yours is {words.formatInterval(measured)}.
      </p>
      {plot.axis}
      {plot.bar(measured)}
    </>
  );
}

function faultList({ faults, faultGroups, against }: Measured): ComponentChildren {
  if (faults === 0) return [<h2>Faults</h2>, <p>None.</p>];
  const cost = against.length > 0 ? 'ends the turn' : 'ends the game, and costs what a death costs';
  const causeCell = ({ cause, first, command }: ShownFault): ComponentChildren => [
    <div>{cause}</div>,
    <small>First in {first}.</small>,
    shell(command),
  ];
  return [
    <h2>{counted(faults, 'fault')}</h2>,
    <p>
      A fault is an error or an illegal action. It {cost}. To see one, put your code in this folder
      and run its command.
    </p>,
    table(faultGroups, [
      { title: 'Times', kind: 'number', cell: ({ count }) => count },
      { title: 'Where', cell: ({ place }) => <code>{place}</code> },
      { title: 'Cause', cell: causeCell },
    ]),
  ];
}

function worstGames({ worst, files, variant }: Measured): ComponentChildren {
  const figures = worst.map(({ caption, picture, command, file, seat, moves }) => (
    <figure>
      <figcaption>
        <p>{caption}</p>
        {draw(picture)}
        {shell(command)}
      </figcaption>
      {picture.kind === 'field'
        ? playable('battle', { replay: files[file], follow: seat })
        : moves && playable('cave', { world: picture.world, rules: variant, ...moves })}
    </figure>
  ));
  return worst[0] && [<h2>Its worst games</h2>, legendOf(worst[0].picture), figures];
}

function refereeFeedback(refereed: Refereed): ComponentChildren {
  const { edition, runs, rules, findings, reading, notes, unchecked } = refereed;
  return [
    <h2>How the mark came about</h2>,
    <p>
      Your simulator played {counted(runs.length, 'battle')} of the {edition} edition.{' '}
      {words.SIMULATOR_SCALE}
    </p>,
    table(rules, [
      { title: 'Rule', cell: ({ rule }) => rule },
      { title: 'Weight', kind: 'number', cell: ({ weight }) => weight },
      { title: 'Result', cell: ({ outcome }) => badUnless(outcome === 'kept', outcome) },
    ]),
    <h2>{counted(findings.length, 'mistake')}</h2>,
    findings.length > 0 && <p>To see one again, run its command in the folder of your code.</p>,
    findings.map(({ rule, message, requires, count, step, line, picture, repeat }) => [
      <p>
        <b class="bad">{rule}:</b> {message} {requires}{' '}
        <small>
          {counted(count, 'time')}, first in step {step}, at line {line} of the output.
        </small>
      </p>,
      <pre>{[...picture, commandLine(['referee', '.', ...repeat], 'robotwar')].join('\n')}</pre>,
    ]),
    listUnder('Doubtful, but no mistake', notes),
    listUnder('Not checked', unchecked),
    listUnder('How your simulator reads the assignment', describeReading(reading)),
  ];
}

function markHeading({ mark, measuredMark, grade, override }: GradedResult, outOf = 100): VNode {
  const scale = outOf === 100 ? 'of 100' : `of ${outOf}, which is the mark ${mark} of 100`;
  const measured =
    measuredMark === null ? 'No mark was measured.' : `The measured mark is ${measuredMark}.`;
  return (
    <>
      <p class="mark">{mark === null ? 'No mark yet' : [grade, ' ', <small>{scale}</small>]}</p>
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
  const { student, status, file, code, problem, details, measured, group, warnings = [] } = result;
  const title = words.titleOf(setup);
  const fingerprint = code ? `, from code with the fingerprint ${code}` : '';
  const body = [
    <h1>{student}</h1>,
    <p class="faint">{[title, group && `, ${group}`, file && `: ${file}`]}</p>,
    markHeading(result, setup.roster?.outOf),
    problem && (
      <p>
        <b class="bad">{words.STATUS_WORDS[status]}.</b> {words.sentence(problem)}
      </p>
    ),
    details && <pre>{details}</pre>,
    words.remarksOn(result).map((remark) => <p>{remark}</p>),
    warnings.length > 0 && <h2>{counted(warnings.length, 'warning')}</h2>,
    warnings.map((warning) => <pre>{warning}</pre>),
    measured && howItCameAbout(measured, scales[measured.variant]!, setup),
    measured && [faultList(measured), worstGames(measured)],
    result.refereed && refereeFeedback(result.refereed),
    setup.brief && [<h2>The task</h2>, <p class="brief">{setup.brief}</p>],
    <p>
      <small>{`Made by robotwar ${setup.version}${fingerprint}.`}</small>
    </p>,
  ];
  // The player is in the page itself, since a course system hands each file back on its own.
  return page(`${student}: ${title}`, body, measured?.worst.length ? playerScript() : '');
}
