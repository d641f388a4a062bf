import { listed, printable, UsageError } from '@robotwar/core/internal/support';
import { STARTER_LANGUAGES, type Notation } from '@robotwar/programs/internal/starters';
import { commandLine } from '@robotwar/programs/internal/system';
import type { Command } from 'commander';
import { drawSeed, examplesHelp, jsonOption, seedOption } from '../io/options.ts';
import { print, printJson } from '../io/stdout.ts';
import { formatTable } from '../io/table.ts';

interface LessonOptions {
  readonly seed?: number;
  readonly hint?: boolean;
  readonly json?: boolean;
}

const WIDEST = 88;

async function printLines(lines: readonly string[], wraps = false): Promise<unknown> {
  const text = lines.map((line) => `${printable(line)}\n`).join('');
  if (!wraps) return print(text);
  const { default: wrap } = await import('wrap-ansi');
  return print(wrap(text, Math.min(WIDEST, process.stdout.columns || WIDEST)));
}

function languageAsked(options: object): Notation | undefined {
  const asked = STARTER_LANGUAGES.filter(({ flag }) => flag !== undefined && flag in options);
  if (asked.length <= 1) return asked[0];
  const flags = asked.map(({ flag }) => `--${flag}`);
  throw new UsageError(`choose one language: ${listed(flags, 'or')}`);
}

async function listLessons(json: boolean | undefined): Promise<unknown> {
  const [{ LESSONS }, { passedLessons }] = await Promise.all([
    import('@robotwar/exercises/internal/lessons'),
    import('../lessons/progress.ts'),
  ]);
  const done = passedLessons();
  const lessons = [...LESSONS].map(([name, { game, title }]) => ({
    name,
    game,
    title,
    passed: done.has(name),
  }));
  if (json) return printJson({ lessons });
  const rows = lessons.map(({ name, game, title, passed }) => [
    name,
    game === 'robots' ? 'Robot War' : 'Wumpus World',
    title!,
    passed ? 'passed' : '',
  ]);
  const next = lessons.find(({ passed }) => !passed);
  const advice = next ? `Next: ${commandLine(['lesson', next.name])}` : 'You have passed them all.';
  return print(`${formatTable([['Lesson', 'Game', 'Title', ''], ...rows], 'llll')}\n${advice}\n`);
}

async function lesson(
  name: string | undefined,
  path: string | undefined,
  options: LessonOptions,
): Promise<unknown> {
  const { seed = drawSeed(), json } = options;
  if (name === undefined) return listLessons(json);
  const exercise = (await import('@robotwar/marking/internal/measuring')).readExercise(name);
  const { briefOf, judgeSolution } = await import('../lessons/lesson.ts');
  const { begunStarter, hintOf, starterOf, writeStarter } = await import('../lessons/starter.ts');
  const { title, brief } = exercise;
  const language = languageAsked(options);
  if (options.hint) {
    const hint =
      hintOf(exercise, language ?? begunStarter(exercise).language) ?? 'This exercise has no hint.';
    return json ? printJson({ name: exercise.file, hint }) : printLines(hint.split('\n'), true);
  }
  if (path !== undefined) {
    const { document, lines } = await judgeSolution(exercise, path, seed);
    return json ? printJson(document) : printLines(lines);
  }
  const starter = starterOf(exercise, language);
  const { file } = starter;
  const isNew = writeStarter(starter);
  if (json) return printJson({ name: exercise.file, title, brief, file, isNew });
  await printLines(briefOf(exercise), true);
  return printLines([
    '',
    isNew
      ? `Wrote ${file}. Edit it, then check it:`
      : `${file} is there already, and is left as it is. Check it:`,
    `  ${commandLine(['lesson', exercise.file, file])}`,
  ]);
}

export function addLesson(program: Command): void {
  const command = program
    .command('lesson')
    .description('list the lessons, start one, or check a solution')
    .argument('[name]', "a lesson's name, or an exercise file: writes its starter")
    .argument('[file]', 'your solution, to be measured against the goal')
    .option('--hint', "print the lesson's hint")
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examplesHelp({
        lesson: 'the list, and how far you are',
        'lesson override': 'the first brief, and its starter override.ts',
        'lesson override override.ts': 'does it reach the goal?',
        'lesson override --cpp': 'the same lesson in C++; the Robot War lessons have that',
        'lesson reflex --python': 'the Wumpus World lessons are also in Python',
        'lesson week3.txt Mine.cpp': "check your work against a teacher's exercise",
      }),
    )
    .action(
      async (...given: [string | undefined, string | undefined, LessonOptions]) =>
        void (await lesson(given[0], given[1], given[2])),
    );
  for (const { flag, title } of STARTER_LANGUAGES) {
    if (flag !== undefined) command.option(`--${flag}`, `the starter or the hint in ${title}`);
  }
}
