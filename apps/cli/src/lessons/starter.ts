import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { listed, UsageError } from '@robotwar/core/internal/support';
import type { Exercise, StarterLanguage } from '@robotwar/exercises';
import { STARTER_LANGUAGES, STARTERS, type Notation } from '@robotwar/programs/internal/starters';
import { writeNewFiles } from '../io/new-files.ts';

interface LessonStarter {
  readonly language: Notation;
  /** Where it is written. */
  readonly file: string;
  readonly text: string;
  readonly beside?: (folder: string) => string[];
}

const keyOf = ({ endings }: Notation): StarterLanguage => endings[0]!.slice(1) as StarterLanguage;

export const titleOf = ({ title, flag }: Notation): string =>
  flag ? `${title} (--${flag})` : title;

/** The language that an option or a file's ending asks for, if any does. */
export function languageAsked(options: object, ending = ''): Notation | undefined {
  const asked = STARTER_LANGUAGES.filter(
    ({ flag, endings }) => (flag !== undefined && flag in options) || endings.includes(ending),
  );
  if (asked.length <= 1) return asked[0];
  throw new UsageError(`choose one language: ${listed(asked.map(titleOf), 'or')}`);
}

/** The exercise's own. If it has none, those that `new` writes. */
function startersOf({ file, game, starters = {} }: Exercise): LessonStarter[] {
  const kind = game === 'wumpus' ? 'agent' : 'robot';
  const hasOwn = Object.keys(starters).length > 0;
  return STARTER_LANGUAGES.flatMap((language) => {
    const usual = STARTERS.find((each) => each.language === language && each.kind === kind);
    const text = hasOwn ? starters[keyOf(language)] : usual?.text('Mine');
    if (text === undefined) return [];
    // Java insists on a file that is named after its public class.
    const javaClass = keyOf(language) === 'java' && /\bpublic\s[\w\s]*?class\s+(\w+)/.exec(text);
    const stem = javaClass ? javaClass[1]! : parse(file).name;
    return { language, text, file: stem + language.endings[0]!, beside: usual?.beside };
  });
}

/** The one in a language, or else the first. Throws a `UsageError` if there is none. */
export function starterOf(exercise: Exercise, language?: Notation): LessonStarter {
  const starters = startersOf(exercise);
  const starter = starters.find((each) => each.language === (language ?? each.language));
  if (starter) return starter;
  const titles = listed(starters.map((each) => titleOf(each.language)));
  throw new UsageError(`${exercise.file} has no starter in ${language!.title}, only in ${titles}`);
}

/** The one whose file the learner has already, or else the first. */
export function begunStarter(exercise: Exercise): LessonStarter {
  return startersOf(exercise).find(({ file }) => existsSync(file)) ?? starterOf(exercise);
}

export function hintOf(exercise: Exercise, language?: Notation): string | undefined {
  return exercise.hints?.[keyOf(language ?? begunStarter(exercise).language)] ?? exercise.hint;
}

/** Returns the sentence that says what it wrote. It leaves a file that is there alone. */
export function writeStarter({ file, text, beside }: LessonStarter): string | undefined {
  return existsSync(file) ? undefined : writeNewFiles('.', { [file]: text }, beside);
}

/** The options that ask for an exercise in the language of a file, if it has a starter in that. */
export function flagsFor(exercise: Exercise, path: string): string[] {
  const ending = parse(path).ext.toLowerCase();
  const same = startersOf(exercise).find(({ language }) => language.endings.includes(ending));
  return same?.language.flag ? [`--${same.language.flag}`] : [];
}
