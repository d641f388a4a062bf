import { existsSync } from 'node:fs';
import type { Exercise } from '@robotwar/exercises/internal/format';
import { drawSeed } from '../../io/repeat.ts';
import { briefOf, judgeSolution } from '../../lessons/lesson.ts';
import { begunStarter, writeStarter } from '../../lessons/starter.ts';
import { Page } from '../ui/page.tsx';

/** The brief, and the next thing to do: write the starter, or check the file. */
export function lessonPage(lesson: Exercise, news: readonly string[] = []): Page {
  const starter = begunStarter(lesson);
  const { file } = starter;
  const [title, , ...brief] = briefOf(lesson);
  const lines = news.length > 0 ? [...news, '', ...brief] : brief;
  if (existsSync(file)) {
    const check = async (): Promise<Page> =>
      lessonPage(lesson, (await judgeSolution(lesson, file, drawSeed())).lines);
    return new Page(title!, lines, { does: `check ${file}`, open: check });
  }
  const advice = `Edit ${file} in another window, then check it here.`;
  const start = (): Page => lessonPage(lesson, [writeStarter(starter) ?? '', advice]);
  return new Page(title!, lines, { does: `write the starter ${file}`, open: start });
}
