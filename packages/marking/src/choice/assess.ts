// What a worker does with one student's private copy.
import { join } from 'node:path';
import { counted } from '@robotwar/core/internal/support';
import type { Task } from '@robotwar/exercises/internal/task';
import { isChildProgram, mayHoldPlayer } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { isSource } from '../intake/clutter.ts';
import type { PrivateCopy } from '../intake/unpack.ts';
import { unmarked, type Assessment, type TriedFile } from '../marks/results.ts';
import { someOf } from '../marks/words.ts';
import type { OwnCodeFinder } from '../similarity/own-code.ts';
import { byPreference, digestOfText, entryMatcher, readCode, type CodeFile } from './candidates.ts';
import { choose, CHOICE_LIMITS, type Choice } from './choose.ts';
import { describeChoice, doubtsAbout, repeats, warningsOn } from './doubts.ts';
import type { TrialGames } from './trial.ts';
import { classOf, hasPlayed, tryCandidate } from './try-candidate.ts';
import type { Failed, Tried, Workplace } from './try-candidate.ts';

/** One hand-in, and what is the same for the whole class. */
export interface Assessing extends Omit<Workplace, 'home'>, Pick<TrialGames, 'scaleOf'> {
  readonly copy: PrivateCopy;
  /** The only files that count, where the teacher has chosen them for this student. */
  readonly only?: readonly string[];
  readonly task: Task;
  /** The digests of the files that the course handed out. */
  readonly given: ReadonlySet<string>;
  readonly findOwnCode: OwnCodeFinder;
}

/** If nothing plays, the first of these that happened is the student's status. */
const FAILURES = ['not-run', 'not-admitted', 'does-not-load'] as const;

export function candidatesIn(code: CodeFile[], { task, given, only }: Assessing): CodeFile[] {
  if (only) return code.filter(({ name }) => only.includes(name));
  const isEntry = entryMatcher(task.entry);
  return code.filter(({ name, digest }) => isEntry(name) && !given.has(digest));
}

function triedFile(tried: Tried): TriedFile {
  const { file, status } = tried;
  const score = hasPlayed(tried) ? tried.measured.score : null;
  return { file: file.name, digest: file.digest, name: classOf(tried) ?? null, status, score };
}

export function codeOf(
  { file, sources }: Pick<Tried, 'file' | 'sources'>,
  { copy, given, findOwnCode }: Assessing,
): Pick<Assessment, 'file' | 'code'> & ReturnType<OwnCodeFinder> {
  const isOwn = ({ text }: { text: string }): boolean => !given.has(digestOfText(text));
  const playing = [...sources].map(([name, text]) => ({ name, text })).filter(isOwn);
  const others = readCode(copy, isSource).filter((each) => !sources.has(each.name) && isOwn(each));
  const code = fingerprintOf(playing.map(({ text }) => text));
  return { file: file.name, code, ...findOwnCode(playing, others, file.name) };
}

function whyNoPlayer(code: readonly CodeFile[], { copy, task, given }: Assessing): string {
  const matching = code.filter(({ name }) => entryMatcher(task.entry)(name));
  const names = (files: readonly CodeFile[]): string => someOf(files.map(({ name }) => name));
  if (matching.length === 0 && code.length > 0)
    return `no file matches ${someOf(task.entry)}; its code is ${names(code)}`;
  const handedOut = matching.filter(({ digest }) => given.has(digest));
  const role = task.game === 'robots' ? 'robot' : 'agent';
  if (handedOut.length > 0)
    return `there is no ${role} besides what was handed out (${names(handedOut)})`;
  const all = [...copy.files.map(({ name }) => name), ...copy.unneeded];
  return all.length > 0 ? `there is no ${role} in ${someOf(all)}` : 'no file was handed in';
}

/** Why some of a hand-in was not judged, through no fault of the student's. */
function obstaclesOf(copy: PrivateCopy, { chosen, tried, untried }: Choice): string[] {
  const { files, players } = CHOICE_LIMITS;
  const mayLackData = chosen?.measured.faults ?? tried.some(({ status }) => status !== 'no-code');
  return [
    ...copy.obstacles,
    ...new Set(tried.flatMap((each) => (each.status === 'not-run' ? each.problem : []))),
    untried > 0 &&
      `${counted(untried, 'candidate was', 'candidates were')} not tried, as the limit is ${files} files and ${players} players; --entry narrows them`,
    mayLackData && copy.leftOut > 0 && 'some of its data files were left out',
  ].filter((each) => typeof each === 'string');
}

/** Of all that plays in a hand-in, the best counts. */
export async function assess(assessing: Assessing): Promise<Assessment> {
  const { copy, task, protection, scaleOf } = assessing;
  const code = readCode(copy).sort(byPreference);
  const own = candidatesIn(code, assessing);
  const likely: CodeFile[] = [];
  for (const file of own)
    if (await mayHoldPlayer(join(copy.home, file.name), task.game)) likely.push(file);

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
  // Nobody gets 0 for having no player until their files have been loaded.
  const choice = await choose(likely.length > 0 ? likely : own, task, games);
  const { chosen, tried } = choice;
  const obstacles = obstaclesOf(copy, choice);
  const common = { candidates: tried.map(triedFile), obstacles, choices: copy.notes };
  const heldBy = ({ file }: Tried) => (isChildProgram(file.name) ? protection! : 'sandbox');

  if (chosen !== undefined) {
    return {
      ...{ ...common, ...codeOf(chosen, assessing), protection: heldBy(chosen) },
      ...{ status: 'marked', problem: null, details: null, measured: chosen.measured },
      choices: [...describeChoice(chosen, choice), ...copy.notes],
      warnings: warningsOn(chosen, task),
      doubts: doubtsAbout(chosen, choice, await repeats(chosen, task, games)),
      mayBeKept: isRepeatable && obstacles.length === 0,
    };
  }
  const failures = tried.filter((each) => !hasPlayed(each)) as Failed[];
  const [worst] = FAILURES.flatMap((status) => failures.filter((each) => each.status === status));
  const failure = worst ?? (code.length === 1 ? failures[0] : undefined);
  return {
    ...unmarked(failure?.status ?? 'no-code', failure?.problem ?? whyNoPlayer(code, assessing)),
    ...common,
    ...(failure && codeOf(failure, assessing)),
    protection: failure?.status === 'not-admitted' ? heldBy(failure) : null,
    details: failure?.details ?? null,
  };
}
