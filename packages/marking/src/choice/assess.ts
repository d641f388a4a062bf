// What a worker does with one student's private copy.
import { join } from 'node:path';
import { counted } from '@robotwar/core/internal/support';
import type { Task } from '@robotwar/exercises/internal/task';
import { isChildProgram, mayHoldPlayer } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import type { PrivateCopy } from '../intake/unpack.ts';
import { unmarked, type Assessment, type TriedFile } from '../marks/results.ts';
import { formatScore, someOf } from '../marks/words.ts';
import type { OwnCode, OwnCodeFinder } from '../similarity/own-code.ts';
import { borrowedStrategy } from './borrowed-strategy.ts';
import {
  byPreference,
  digestOfText,
  entryMatcher,
  isSource,
  readCode,
  type CodeFile,
} from './candidates.ts';
import { choose, CHOICE_LIMITS, type Choice } from './choose.ts';
import { openingOf, type TrialGames } from './trial.ts';
import {
  hasPlayed,
  tryCandidate,
  type Failed,
  type Played,
  type Tried,
  type Workplace,
} from './try-candidate.ts';
import { warningsOn } from './warnings.ts';

/** What is the same for the whole class. */
export interface Assessing extends Omit<Workplace, 'home'>, Pick<TrialGames, 'scaleOf'> {
  readonly task: Task;
  /** The digests of the files that the course handed out. */
  readonly given: ReadonlySet<string>;
  readonly findOwnCode: OwnCodeFinder;
  /** The only files that count, where the teacher has chosen them for this student. */
  readonly only?: readonly string[];
}

/** The rounds or worlds that a program plays a second time. */
const REPEATED = { robots: 2, wumpus: 20 };
/** If nothing plays, the first of these that happened is the student's status. */
const FAILURES = ['not-run', 'not-admitted', 'does-not-load'] as const;

const labelOf = ({ file, className }: Tried): string =>
  className === undefined ? file.name : `${file.name}:${className}`;

function triedFile(tried: Tried): TriedFile {
  const { name = tried.className ?? null, score = null } = hasPlayed(tried) ? tried.measured : {};
  return { file: tried.file.name, digest: tried.file.digest, name, status: tried.status, score };
}

export function codeOf(
  { file, sources }: Pick<Tried, 'file' | 'sources'>,
  copy: PrivateCopy,
  { given, findOwnCode }: Assessing,
): Pick<Assessment, 'file' | 'code'> & OwnCode {
  const isOwn = ({ text }: { text: string }): boolean => !given.has(digestOfText(text));
  const playing = [...sources].map(([name, text]) => ({ name, text })).filter(isOwn);
  const others = readCode(copy, isSource).filter((each) => !sources.has(each.name) && isOwn(each));
  const code = fingerprintOf(playing.map(({ text }) => text));
  return { file: file.name, code, ...findOwnCode(playing, others, file.name) };
}

function whyNoPlayer(
  copy: PrivateCopy,
  code: readonly CodeFile[],
  { task, given }: Assessing,
): string {
  const matching = code.filter(({ name }) => entryMatcher(task.entry)(name));
  const names = (files: readonly { name: string }[]): string =>
    someOf(files.map(({ name }) => name));
  if (matching.length === 0 && code.length > 0)
    return `no file matches ${someOf(task.entry!)}; its code is ${names(code)}`;
  const handedOut = matching.filter(({ digest }) => given.has(digest));
  const role = task.game === 'robots' ? 'robot' : 'agent';
  if (handedOut.length > 0)
    return `there is no ${role} besides what was handed out (${names(handedOut)})`;
  const all = [...copy.files.map(({ name }) => name), ...copy.unneeded];
  return all.length > 0 ? `there is no ${role} in ${someOf(all)}` : 'no file was handed in';
}

/** How the choice came about, for the student and the teacher. */
function describeChoice({ tried }: Choice, chosen: Played): string[] {
  const { name, others, variant } = chosen.measured;
  const isChosen = ({ file }: Tried): boolean => file === chosen.file;
  const rivals = tried.filter(hasPlayed).filter((each) => !isChosen(each));
  const scored = ({ measured }: Played): string => formatScore(measured.score, measured.variant);
  const inTrial = tried.filter(hasPlayed).find(isChosen)!.measured.score;
  const classes = new Set([
    ...others,
    ...tried.filter(isChosen).flatMap((each) => triedFile(each).name ?? []),
  ]);
  classes.delete(name);
  return [
    rivals.length > 0 &&
      `${labelOf(chosen)} counts: it scored ${formatScore(inTrial, variant)} in trial games, against ${someOf(rivals.map((each) => `${scored(each)} for ${labelOf(each)}`))}`,
    classes.size > 0 && `the class ${name} plays, and not ${someOf([...classes])}`,
  ].filter((each) => each !== false);
}

/** A program can depend on chance that we cannot seed. Code in the sandbox cannot. */
async function repeats(chosen: Played, task: Task, games: TrialGames): Promise<boolean> {
  if (!isChildProgram(chosen.file.name) || chosen.measured.stopped) return true;
  const again = await games.play(chosen, openingOf(task, REPEATED[task.game]));
  const { scores } = chosen.measured;
  return hasPlayed(again) && again.measured.scores.every((score, at) => score === scores[at]);
}

async function doubtsAbout(
  chosen: Played,
  choice: Choice,
  task: Task,
  games: TrialGames,
): Promise<string[]> {
  const strategy = borrowedStrategy(chosen.measured);
  const broken = choice.tried.filter(
    (each): each is Failed => each.status === 'does-not-load' || each.status === 'not-admitted',
  );
  return [
    choice.beaten.length > 0 &&
      `the choice of file matters: ${labelOf(chosen)} counts, and ${someOf(choice.beaten.map(labelOf))} would get less`,
    broken.length > 0 &&
      `${labelOf(chosen)} counts, but ${someOf(broken.map(labelOf))} could not play (${broken[0]!.problem})`,
    strategy !== undefined &&
      `it builds on the built-in ${strategy}; --forbid ${strategy} refuses that`,
    !(await repeats(chosen, task, games)) &&
      'it played differently when the same games were repeated, so its mark can change from run to run',
  ].filter((each) => each !== false);
}

/** Why some of a hand-in was not judged, through no fault of the student's. */
function obstaclesOf(copy: PrivateCopy, { tried, untried }: Choice): string[] {
  const { files, players } = CHOICE_LIMITS;
  return [
    ...copy.obstacles.map((each) => each.replace(/\.$/, '')),
    ...new Set(tried.flatMap((each) => (each.status === 'not-run' ? each.problem : []))),
    ...(untried > 0
      ? [
          `${counted(untried, 'candidate was', 'candidates were')} not tried, as the limit is ${files} files and ${players} players; --entry narrows them`,
        ]
      : []),
  ];
}

/** Of all that plays in a hand-in, the best counts. */
export async function assess(copy: PrivateCopy, assessing: Assessing): Promise<Assessment> {
  const { task, given, only, protection, scaleOf } = assessing;
  const code = readCode(copy).sort(byPreference);
  const isEntry = entryMatcher(task.entry);
  const own = code.filter(({ name, digest }) =>
    only ? only.includes(name) : isEntry(name) && !given.has(digest),
  );
  const likely: CodeFile[] = [];
  for (const file of own)
    if (await mayHoldPlayer(join(copy.home, file.name), task.game)) likely.push(file);
  // Nobody gets 0 for having no player until their files have been loaded.
  const files = likely.length > 0 ? likely : own;

  let isRepeatable = true;
  const games: TrialGames = {
    async play(candidate, games) {
      const tried = await tryCandidate(candidate, games, { ...assessing, home: copy.home });
      if (hasPlayed(tried) && tried.measured.cutByClock) isRepeatable = false;
      return tried;
    },
    scaleOf(variant, games) {
      isRepeatable = false;
      return scaleOf(variant, games);
    },
  };
  const choice = await choose(files, task, games);
  const { chosen, tried } = choice;
  const obstacles = obstaclesOf(copy, choice);
  const common = { candidates: tried.map(triedFile), obstacles, choices: copy.notes };
  const heldBy = ({ file }: Tried): Assessment['protection'] =>
    isChildProgram(file.name) ? protection! : 'sandbox';

  if (chosen !== undefined) {
    return {
      ...{ ...common, ...codeOf(chosen, copy, assessing), protection: heldBy(chosen) },
      ...{ status: 'marked', problem: null, details: null, measured: chosen.measured },
      choices: [...describeChoice(choice, chosen), ...copy.notes],
      warnings: warningsOn(chosen, task.game),
      doubts: await doubtsAbout(chosen, choice, task, games),
      mayBeKept: isRepeatable && obstacles.length === 0,
    };
  }
  const failures = tried.filter((each) => !hasPlayed(each)) as Failed[];
  const [worst] = FAILURES.flatMap((status) => failures.filter((each) => each.status === status));
  const failure = worst ?? (code.length === 1 ? failures[0] : undefined);
  const problem = failure?.problem ?? whyNoPlayer(copy, code, assessing);
  const leftOut = copy.leftOut > 0 && worst ? ['some of its data files were left out'] : [];
  return {
    ...unmarked(failure?.status ?? 'no-code', problem),
    ...{ ...common, obstacles: [...obstacles, ...leftOut] },
    ...(failure && codeOf(failure, copy, assessing)),
    protection: failure?.status === 'not-admitted' ? heldBy(failure) : null,
    details: failure?.details ?? null,
  };
}
