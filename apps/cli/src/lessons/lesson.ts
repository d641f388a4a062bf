import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { counted, inputError } from '@robotwar/core/internal/support';
import type { Exercise } from '@robotwar/exercises';
import { parseScore } from '@robotwar/exercises/internal/format';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { measureMark } from '@robotwar/exercises/internal/players';
import type { CommandWords } from '@robotwar/exercises/internal/results';
import { describeSetting, goalOf, withoutBaselineFiles } from '@robotwar/exercises/internal/task';
import {
  describeGames,
  formatInterval,
  formatScore,
  sentence,
} from '@robotwar/marking/internal/marks';
import { measureFile, readTask, withLoader } from '@robotwar/marking/internal/measuring';
import { isScript, loadAgent, loadRobots } from '@robotwar/programs/internal/loading';
import { commandLine } from '@robotwar/programs/internal/system';
import { keepFile, notePassed } from './progress.ts';
import { flagsFor, starterOf } from './starter.ts';

const MOST_FAULTS_SHOWN = 3;

export function briefOf({ title, file, brief, goal }: Exercise): string[] {
  const paragraphs = [title ?? file, brief, goal && `Goal: a score of ${goal}.`];
  return paragraphs.filter(Boolean).join('\n\n').split('\n');
}

function whatNext(exercise: Exercise, path: string, passed: boolean | undefined): string[] {
  const lesson = (each: Exercise, ...more: string[]): string =>
    commandLine(['lesson', each.file, ...flagsFor(each, path), ...more]);
  if (!passed)
    return exercise.hint === undefined ? [] : [`For a hint: ${lesson(exercise, '--hint')}`];
  const lessons = [...LESSONS.values()];
  const next = lessons.includes(exercise) ? lessons[lessons.indexOf(exercise) + 1] : undefined;
  return next === undefined ? [] : [`Next: ${lesson(next)}`];
}

/** What loading says of a file, such as that a method nearly has a hook's name. */
async function notesOn(path: string, game: Exercise['game']): Promise<string[]> {
  if (!isScript(path)) return [];
  const notes: string[] = [];
  const options = { sandbox: true, onNote: (note: string) => notes.push(...note.split('\n'), '') };
  await (
    await (game === 'wumpus' ? loadAgent(path, options) : loadRobots([path], options))
  ).dispose();
  return notes;
}

/** Measures a file as `mark` would, for `--json` and as text. Throws if it does not load. */
export async function judgeSolution(
  exercise: Exercise,
  path: string,
  seed: number,
): Promise<{ document: object; lines: string[] }> {
  if (!/[./\\]/.test(path)) {
    const hint = `give the file that you wrote, such as ${starterOf(exercise).file}`;
    throw inputError(path, 'this is not the name of a file with code', hint);
  }
  const isAtHand = (name: string): boolean => existsSync(resolve(dirname(exercise.file), name));
  const own = withoutBaselineFiles(exercise, isAtHand);
  const { task, baselines } = await readTask(exercise.game ?? 'robots', own, {}, seed);
  const attempt = await measureFile({ word: path, shownAs: path }, task);
  const goal = exercise.goal === undefined ? null : parseScore(exercise.goal)!;
  const facts = { name: exercise.file, goal, seed };
  if ('refusal' in attempt) {
    const document = { ...facts, passed: false, score: null, reason: attempt.refusal };
    return { document, lines: [`Not admitted. ${sentence(attempt.refusal)}`] };
  }
  const { measured } = attempt;
  const { name, score, low, high, variant, faults, faultGroups, stopped, files, worst } = measured;
  const least = goalOf(exercise, variant);
  const passed = least === undefined ? undefined : score >= least;
  const mark = await withLoader(task, (loader) =>
    measureMark(score, variant, { ...task, baselines }, loader),
  );
  if (passed && LESSONS.get(exercise.file) === exercise) notePassed(exercise.file);

  const kept = (word: string | number): string | number =>
    Object.hasOwn(files, word) ? keepFile(String(word), files[word]!) : word;
  const pasteable = (command: CommandWords): string => commandLine(command.map(kept));
  const games = describeGames(measured, { setting: describeSetting(task) });
  const lines = await notesOn(path, task.game);
  lines.push(`${name} of ${path} played ${games}. Seed ${seed}.`);
  if (stopped) lines.push(sentence(stopped));
  for (const { cause, place, count, first, command } of faultGroups.slice(0, MOST_FAULTS_SHOWN)) {
    lines.push(`${counted(count, 'fault')}${place === null ? '' : ` at ${place}`}: ${cause}`);
    lines.push(`  First in ${first}: ${pasteable(command)}`);
  }
  if (!passed && worst[0]) lines.push(`Its worst game: ${pasteable(worst[0].command)}`);
  const verdict = passed === undefined ? '' : passed ? 'Passed: ' : 'Not yet: ';
  const figures = `${formatScore(score, variant)} (95 % interval: ${formatInterval(measured)})`;
  const aim = goal === null ? '' : `, and the goal is ${formatScore(goal, variant)}`;
  lines.push('', `${verdict}${name} scores ${figures}${aim}.`);
  if (mark !== null) lines.push(`With this seed, its mark is ${mark} of 100.`);
  lines.push(...whatNext(exercise, path, passed));
  return { document: { ...facts, passed: passed ?? null, score, low, high, faults, mark }, lines };
}
