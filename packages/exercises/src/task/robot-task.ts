import { InputError, parseScenario, type Scenario } from '@robotwar/core';
import {
  chassisLimit,
  duelScenario,
  parseChassisLimit,
  type ChassisLimit,
} from '@robotwar/core/internal/contests';
import { TypeSpecs } from '@robotwar/core/internal/engine';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { checkScenario, scenarioProblems } from '@robotwar/core/internal/scenario';
import { listed, UsageError } from '@robotwar/core/internal/support';
import { EXAMPLE_ARENAS, EXAMPLE_PREFIX, EXAMPLE_TEXTS } from '../examples/scenarios.ts';
import { EXERCISE_LIMITS, exerciseProblem, type Exercise } from '../format/exercise.ts';
import { EXERCISE_ROUNDS, defaultBudget, EDITION_DEFAULTS } from './defaults.ts';
import type { Settings } from './settings.ts';
import { fileNameOf, type CommonTask, type RobotTask } from './task.ts';

const limitLike = (name: string): ChassisLimit => chassisLimit(name, new TypeSpecs().named(name));

async function chosenLimit(settings: Settings): Promise<ChassisLimit | undefined> {
  const [named] = await settings.read('chassis', (word) => {
    const type = settings.builtIn('robots', 'chassis', word);
    if (type !== undefined) return limitLike(type);
    const path = settings.pathOf('chassis', word);
    const text = settings.filesFor(word).chassis(path);
    return { ...parseChassisLimit(text, path), name: fileNameOf(path) };
  });
  const { chassisText, file } = settings.exercise;
  if (named || chassisText === undefined) return named;
  return { ...parseChassisLimit(chassisText, file), name: 'the exercise' };
}

function arenaIn(exercise: Exercise, team: number): Scenario | undefined {
  if (exercise.arenaText === undefined) return undefined;
  const { scenario, diagnostics } = checkScenario(exercise.arenaText, undefined, true);
  if (scenario === undefined) throw new InputError(exercise.file, diagnostics);
  const [problem] = scenarioProblems(duelScenario(['first', 'second'], scenario, team));
  if (problem)
    throw exerciseProblem(exercise, 'arenaText', problem.message, `a game needs ${2 * team} cells`);
  return scenario;
}

function exampleArena(word: string, team: number): Scenario {
  const text = EXAMPLE_TEXTS.get(word.slice(EXAMPLE_PREFIX.length));
  if (text !== undefined) return duelScenario(['first', 'second'], parseScenario(text), team);
  const arenas = [...EXAMPLE_ARENAS.keys()].map((name) => EXAMPLE_PREFIX + name);
  throw new UsageError(`there is no ${word}; the arenas are ${listed(arenas)}`);
}

export async function robotTask(settings: Settings): Promise<Omit<RobotTask, keyof CommonTask>> {
  const { exercise, options } = settings;
  const given = { ...exercise, ...options };
  const { rounds = EXERCISE_ROUNDS, lives = DEFAULT_LIVES, team = 1, budget } = given;
  const against = await settings.read('against', (word) =>
    settings.player('robots', 'against', word),
  );
  if (against.length > EXERCISE_LIMITS.opponents) {
    throw new UsageError(`--against takes up to ${EXERCISE_LIMITS.opponents} opponents`);
  }
  const limit = await chosenLimit(settings);
  const [arena = arenaIn(exercise, team)] = await settings.read('arena', (word) => {
    if (word.startsWith(EXAMPLE_PREFIX)) return exampleArena(word, team);
    return settings.filesFor(word).arena(settings.pathOf('arena', word), team);
  });
  const opponents = against.length || EDITION_DEFAULTS.first.against.length;
  return {
    ...{ game: 'robots', rounds, lives, arena },
    ...(team > 1 && { team }),
    against: against.length > 0 ? against : undefined,
    limits: {
      first: limit ?? limitLike(EDITION_DEFAULTS.first.chassis),
      2025: limit ?? limitLike(EDITION_DEFAULTS[2025].chassis),
    },
    budget: budget ?? defaultBudget('robots', 2 * rounds * opponents * team),
  };
}
