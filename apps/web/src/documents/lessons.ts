import { parseExercise } from '@robotwar/exercises/internal/format';
import { builtInWork, type Work } from './work.ts';

const files = import.meta.glob<string>('../../../../examples/lessons/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order in which to take them. */
export const LESSON_WORKS: readonly Work[] = Object.entries(files).map(([path, text]) =>
  builtInWork(
    'exercise',
    parseExercise(text, path).title!,
    text,
    `lesson:${/(\w+)\.txt$/.exec(path)![1]}`,
  ),
);

export function gameNameOf({ name, text }: Work): string {
  return parseExercise(text, name).game === 'wumpus' ? 'Wumpus World' : 'Robot War';
}
