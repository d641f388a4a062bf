import { parseExercise } from '@robotwar/exercises/internal/format';
import { builtInWork, type Work } from './work.ts';

const files = import.meta.glob<string>('../../../../examples/lessons/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order in which to take them. */
export const LESSON_WORKS = Object.entries(files).map(([path, text]): Work => {
  const { title, game } = parseExercise(text, path);
  const work = builtInWork('exercise', title!, text, `lesson:${/(\w+)\.txt$/.exec(path)![1]}`);
  return { ...work, group: game === 'wumpus' ? 'Wumpus World' : 'Robot War' };
});
