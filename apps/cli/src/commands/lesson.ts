import { parse } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { isCode } from '@robotwar/programs/internal/loading';
import { STARTER_LANGUAGES } from '@robotwar/programs/internal/starters';
import { commandLine } from '@robotwar/programs/internal/system';
import { printResult, type JsonOption } from '../io/output.ts';
import { drawSeed } from '../io/repeat.ts';
import { formatLines, formatTable } from '../io/text.ts';
import { passedLessons } from '../lessons/progress.ts';
import { hintOf, languageAsked, starterOf, writeStarter } from '../lessons/starter.ts';
import type { CommandDefinition } from './definition.ts';

type Options = JsonOption & { readonly seed?: number; readonly hint?: boolean };

const WIDEST = 88;
const GAMES = { robots: 'Robot War', wumpus: 'Wumpus World' };

function listLessons(options: Options): Promise<void> {
  const done = passedLessons();
  const lessons = [];
  const rows = [];
  for (const [name, { game, title }] of LESSONS) {
    lessons.push({ name, game, title, passed: done.has(name) });
    rows.push([name, GAMES[game!], title!, done.has(name) ? 'passed' : '']);
  }
  const table = formatTable([['Lesson', 'Game', 'Title', ''], ...rows], 'llll');
  const next = lessons.find(({ passed }) => !passed);
  const advice = next ? `Next: ${commandLine(['lesson', next.name])}` : 'You have passed them all.';
  return printResult(options, { lessons }, () => `${table}\n${advice}\n`);
}

async function takeLesson(name: string, path: string | undefined, options: Options): Promise<void> {
  if (isCode(name)) {
    const lesson = LESSONS.has(parse(name).name) ? parse(name).name : 'NAME';
    throw new UsageError(
      `name the lesson before your file: ${commandLine(['lesson', lesson, name])}`,
    );
  }
  const exercise = (await import('@robotwar/marking/internal/measuring')).readExercise(name);
  const { briefOf, judgeSolution } = await import('../lessons/lesson.ts');
  const { default: wrap } = await import('wrap-ansi');
  const wrapped = (lines: readonly string[]): string =>
    wrap(formatLines(lines), Math.min(WIDEST, process.stdout.columns || WIDEST));
  const language = languageAsked(options);
  if (options.hint) {
    const hint = hintOf(exercise, language) ?? 'This exercise has no hint.';
    return printResult(options, { name: exercise.file, hint }, () => wrapped(hint.split('\n')));
  }
  if (path !== undefined) {
    const { document, lines } = await judgeSolution(exercise, path, options.seed ?? drawSeed());
    return printResult(options, document, () => formatLines(lines));
  }
  const starter = starterOf(exercise, language);
  const { file } = starter;
  const wrote = writeStarter(starter);
  const news = wrote ?? `${file} exists already, and was not changed.`;
  const check = commandLine(['lesson', exercise.file, file]);
  const next = formatLines(['', news, `Edit ${file}, then check it:`, `  ${check}`]);
  const { title, brief } = exercise;
  const document = { name: exercise.file, title, brief, file, isNew: wrote !== undefined };
  return printResult(options, document, () => wrapped(briefOf(exercise)) + next);
}

const LANGUAGE_OPTIONS = STARTER_LANGUAGES.flatMap(({ flag, title }) =>
  flag ? [[`--${flag}`, `Use the starter code or the hint in ${title}, if there is one.`]] : [],
);

export const lesson: CommandDefinition = {
  description: 'List the lessons, start one, or check your solution.',
  arguments: {
    '[name]': "A lesson's name or an exercise file. On its own, it writes the starter code.",
    '[file]': 'Your solution. It is played, and its score is compared with the goal.',
  },
  options: { '--hint': "Print the lesson's hint.", ...Object.fromEntries(LANGUAGE_OPTIONS) },
  shared: ['seed', 'json'],
  examples: {
    lesson: 'List the lessons, and show which ones you have passed.',
    'lesson override': 'Read the first task, and get its starter code as override.ts.',
    'lesson override override.ts': 'Check whether your file reaches the goal.',
    'lesson override --cpp': 'Take a Robot War lesson in C++.',
    'lesson reflex --python': 'Take a Wumpus World lesson in Python.',
    'lesson week3.txt Mine.cpp': "Check your work against a teacher's exercise.",
  },
  action: (name: string | undefined, path: string | undefined, options: Options) =>
    name === undefined ? listLessons(options) : takeLesson(name, path, options),
};
