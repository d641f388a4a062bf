import { existsSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { counted, inputError, UsageError } from '@robotwar/core/internal/support';
import {
  exerciseProblem,
  meetsGoal,
  parseScore,
  scoreProblem,
  type Exercise,
} from '@robotwar/exercises/internal/format';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import type { Command } from '@robotwar/exercises/internal/results';
import { describeSetting, scoresShares } from '@robotwar/exercises/internal/task';
import {
  describeGames,
  formatInterval,
  formatScore,
  sentence,
} from '@robotwar/marking/internal/marks';
import { measure, readTask } from '@robotwar/marking/internal/measuring';
import { writeEditorTypes } from '@robotwar/programs/internal/starters';
import { commandLine, fileErrorCause } from '@robotwar/programs/internal/system';
import { agentStarter, robotStarter } from '@robotwar/sandbox/starters';
import { keepFile, notePassed } from './progress.ts';

export interface Judgement {
  /** What `--json` prints. */
  readonly document: { readonly passed: boolean | null } & Record<string, unknown>;
  readonly lines: readonly string[];
}

const MOST_FAULTS_SHOWN = 3;

/** Where its starter is written. */
export const solutionFileOf = ({ file }: Exercise): string => `${parse(file).name}.ts`;

export function briefOf({ title, file, brief, goal }: Exercise): string[] {
  return [
    title ?? file,
    '',
    ...(brief === undefined ? [] : [...brief.split('\n'), '']),
    ...(goal === undefined ? [] : [`Goal: a score of ${goal}.`]),
  ];
}

/** Tells whether it wrote the file, which it never does over another. */
export function writeStarter(exercise: Exercise): boolean {
  const path = solutionFileOf(exercise);
  if (existsSync(path)) return false;
  try {
    writeFileSync(
      path,
      exercise.starter ?? (exercise.game === 'wumpus' ? agentStarter : robotStarter)('Mine'),
      { flag: 'wx' },
    );
    writeEditorTypes('.');
    return true;
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${fileErrorCause(error)}`);
  }
}

function whatNext(exercise: Exercise, passed: boolean | undefined): string[] {
  if (!passed)
    return exercise.hint === undefined
      ? []
      : [`For a hint: ${commandLine(['lesson', exercise.file, '--hint'])}`];
  const names = [...LESSONS.keys()];
  const next =
    LESSONS.get(exercise.file) === exercise ? names[names.indexOf(exercise.file) + 1] : undefined;
  return next === undefined ? [] : [`Next: ${commandLine(['lesson', next])}`];
}

/** Measures a file as `mark` would. Throws an `InputError` if it does not load. */
export async function judgeSolution(
  exercise: Exercise,
  path: string,
  seed: number,
): Promise<Judgement> {
  if (!/[./\\]/.test(path))
    throw inputError(
      path,
      'this is no file of code',
      `give your own, such as ${solutionFileOf(exercise)}`,
    );
  const { task } = await readTask(exercise.game ?? 'robots', exercise, {}, seed);
  const attempt = await measure({ word: path, shownAs: path }, task);
  const goal = exercise.goal === undefined ? null : parseScore(exercise.goal)!;
  const facts = { name: exercise.file, goal, seed };
  if ('tooStrong' in attempt) {
    const document = { ...facts, passed: false, score: null, reason: attempt.tooStrong };
    return { document, lines: [`Not admitted. ${sentence(attempt.tooStrong)}`] };
  }
  const { measured } = attempt;
  const { name, score, low, high, variant, faults, faultGroups, stopped } = measured;
  const problem = exercise.goal && scoreProblem(exercise.goal, scoresShares(variant));
  if (problem) throw exerciseProblem(exercise, 'goal', problem);
  const passed = meetsGoal(exercise, score);
  if (passed && LESSONS.get(exercise.file) === exercise) notePassed(exercise.file);

  const { files } = measured;
  const pasteable = (command: Command): string =>
    commandLine(
      command.map((word) =>
        Object.hasOwn(files, word) ? keepFile(String(word), files[word]!) : word,
      ),
    );
  const lines = [
    `${name} of ${path} played ${describeGames(measured, { setting: describeSetting(task) })}. Seed ${seed}.`,
    ...(stopped ? [sentence(stopped)] : []),
    ...faultGroups
      .slice(0, MOST_FAULTS_SHOWN)
      .flatMap(({ cause, place, count, first, command }) => [
        `${counted(count, 'fault')}${place === null ? '' : ` at ${place}`}: ${cause}`,
        `  First in ${first}: ${pasteable(command)}`,
      ]),
    ...(passed || !measured.worst[0]
      ? []
      : [`Its worst game: ${pasteable(measured.worst[0].command)}`]),
    '',
    `${passed === undefined ? '' : passed ? 'Passed: ' : 'Not yet: '}${name} scores ${formatScore(score, variant)} (95 % interval: ${formatInterval(measured)})${goal === null ? '' : `, and the goal is ${formatScore(goal, variant)}`}.`,
    ...whatNext(exercise, passed),
  ];
  return { document: { ...facts, passed: passed ?? null, score, low, high, faults }, lines };
}
