export { parseExercise } from './format/parse-exercise.ts';
