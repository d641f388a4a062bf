import { parseExercise } from '@robotwar/exercises/internal/format';
import { builtInWork, compareNames, type Work } from './work.ts';

const files = import.meta.glob<string>('../../../../examples/lessons/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order in which to take them, which is that of their files' numbers. */
const paths = Object.keys(files).sort(compareNames);

export const LESSON_WORKS = paths.map((path): Work => {
  const text = files[path]!;
  const { title, game } = parseExercise(text, path);
  const work = builtInWork('exercise', title!, text, `lesson:${/(\w+)\.txt$/.exec(path)![1]}`);
  return { ...work, group: game === 'wumpus' ? 'Wumpus World' : 'Robot War' };
});
