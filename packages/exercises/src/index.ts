import type { Result } from './games/measurement.ts';
import type { Player } from './players/choose-player.ts';
import { measure as measureFully, type MeasureOptions } from './players/measure.ts';
import type { Task } from './task/task.ts';

export type { Exercise, ExerciseGame, StarterLanguage } from './format/exercise.ts';
export { parseExercise } from './format/parse-exercise.ts';
export { choosePlayer, type Player } from './players/choose-player.ts';
export type { AgentCode, Code, LoadCode, RobotCode, Usage } from './players/code.ts';
export type { MeasureOptions, Result };
export { resolveTask, type ResolveOptions } from './task/resolve-task.ts';
export type { TaskFiles, TaskOptions } from './task/settings.ts';
export type { Task, Variant } from './task/task.ts';

/** Plays all of a task's games, within its budget. Throws if the player has a `refusal`. */
export const measure: (player: Player, task: Task, options?: MeasureOptions) => Promise<Result> =
  measureFully;
