// An exercise with its files read and the command's options laid over it, as data for any thread.
import type { Scenario } from '@robotwar/core';
import { defaultArena, type ChassisLimit } from '@robotwar/core/internal/contests';
import { counted } from '@robotwar/core/internal/support';
import type { RulesName, Size, World } from '@robotwar/wumpus';
import { defaultBaselines } from './cave-task.ts';
import { EDITION_DEFAULTS, type Edition } from './duel-task.ts';

interface CommonTask {
  readonly seed: number;
  /** Seconds for all of one student's games. */
  readonly budget: number;
  /** The fingerprint of the teacher's files that play. */
  readonly code: string;
  /** Patterns for the files of a hand-in that count. If there is none, every file does. */
  readonly entry: readonly string[];
  /** The paths of what the course handed out. */
  readonly given: readonly string[];
  /** The names of the built-in players on which a student may not build. */
  readonly forbid: readonly string[];
}

export interface RobotTask extends CommonTask {
  readonly game: 'robots';
  readonly rounds: number;
  readonly lives: number;
  readonly arena?: Scenario;
  /** The edition's own, if undefined. */
  readonly against?: readonly string[];
  readonly limits: Readonly<Record<Edition, ChassisLimit>>;
}

export interface CaveTask extends CommonTask {
  readonly game: 'wumpus';
  /** Those that an agent was written for, if undefined. */
  readonly rules?: RulesName;
  readonly size?: Size;
  readonly worlds: number | readonly World[];
  /** How often one agent object plays each world. */
  readonly tries: number;
}

export type Task = RobotTask | CaveTask;

/** What a student's code is written for. It chooses the defaults of whatever a task leaves open. */
export type Variant = Edition | RulesName;

export function opponentsOf({ against }: RobotTask, edition: Edition): readonly string[] {
  return against ?? EDITION_DEFAULTS[edition].against;
}

/** Where its games are played, such as "1,000 random worlds". */
export function describeSetting(task: Task): string {
  if (task.game === 'robots') {
    const { width, height, steps } = task.arena ?? defaultArena(2);
    return `on ${width} x ${height} cells, with ${counted(task.lives, 'life', 'lives')} and up to ${counted(steps, 'step')}`;
  }
  const { worlds, size, tries } = task;
  const each = tries > 1 ? ` with ${tries} tries each` : '';
  if (typeof worlds !== 'number') return counted(worlds.length, 'given world') + each;
  return (
    counted(worlds, 'random world') + (size ? ` of ${size.width} x ${size.height}` : '') + each
  );
}

/** The players, or scores, that stand for 0 and 100. */
export interface Baselines {
  readonly zero: string;
  readonly full: string;
}

export function baselinesOf(task: Task, variant: Variant, chosen: Partial<Baselines>): Baselines {
  const usual =
    task.game === 'robots'
      ? EDITION_DEFAULTS[variant as Edition]
      : defaultBaselines(variant as RulesName);
  return { zero: chosen.zero ?? usual.zero, full: chosen.full ?? usual.full };
}

/** Whether scores are shares, from 0 to 1, rather than points. */
export function scoresShares(variant: Variant): boolean {
  return variant !== 'textbook' && variant !== 'uci';
}
