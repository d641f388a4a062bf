import { listed, UsageError, withCommas } from '@robotwar/core/internal/support';
import type { RulesName, Size } from '@robotwar/wumpus';
import { isValidSide, RULES_NAMES, SIZE_LIMITS } from '@robotwar/wumpus/internal/game';
import { EXERCISE_LIMITS, exerciseProblem, type Exercise } from '../format/exercise.ts';
import { EXERCISE_WORLDS, defaultBudget } from './defaults.ts';
import type { Settings } from './settings.ts';
import type { CaveTask, CommonTask } from './task.ts';

const fits = ({ width, height }: Size): boolean => isValidSide(width) && isValidSide(height);

export function checkSizeOption({ size }: { size?: Size }, hasFiles: boolean): void {
  if (size && hasFiles) throw new UsageError('--size is for random caves: a file has its own size');
  if (size && !fits(size)) throw new UsageError(`--size takes ${SIZE_LIMITS}`);
}

function rulesIn(exercise: Exercise): RulesName | undefined {
  const rules = RULES_NAMES.find((name) => name === exercise.rules?.toLowerCase());
  if (rules !== undefined || exercise.rules === undefined) return rules;
  const message = `the rules are ${listed(RULES_NAMES, 'or')}, not "${exercise.rules}"`;
  throw exerciseProblem(exercise, 'rules', message);
}

export async function caveTask(settings: Settings): Promise<Omit<CaveTask, keyof CommonTask>> {
  const { exercise, options } = settings;
  const { worlds = EXERCISE_WORLDS, size, tries = 1, budget } = { ...exercise, ...options };
  const rules = options.rules ?? rulesIn(exercise);
  if (exercise.size && !fits(exercise.size))
    throw exerciseProblem(exercise, 'size', `a cave has ${SIZE_LIMITS}`);
  const readWorlds = (word: string) =>
    settings.filesFor(word).worlds(settings.pathOf('worldsFrom', word), rules);
  const [given] = options.worlds === undefined ? await settings.read('worldsFrom', readWorlds) : [];
  checkSizeOption(options, given !== undefined);
  const count = given?.worlds.length ?? worlds;
  if (count > EXERCISE_LIMITS.worlds) {
    const limit = withCommas(EXERCISE_LIMITS.worlds);
    throw new UsageError(`that is ${withCommas(count)} worlds, and the limit is ${limit}`);
  }
  return {
    game: 'wumpus',
    ...(given ?? { rules, size, worlds }),
    tries,
    budget: budget ?? defaultBudget('wumpus', count * tries),
  };
}
