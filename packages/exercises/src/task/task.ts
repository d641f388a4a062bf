// An exercise with its files read and the command's options laid over it, as data for any thread.
import type { Scenario } from '@robotwar/core';
import { chassisLimit, defaultArena, type ChassisLimit } from '@robotwar/core/internal/contests';
import { counted } from '@robotwar/core/internal/support';
import type { RulesName, Size, World } from '@robotwar/wumpus';
import { EDITION_DEFAULTS } from './defaults.ts';

export type Edition = 'first' | '2025';

export interface CommonTask {
  readonly seed: number;
  /** The players or scores that were chosen to stand for the marks 0 and 100. */
  readonly baselines?: Partial<Baselines>;
  /** Patterns for the files of a hand-in that count. If there is none, every file does. */
  readonly entry: readonly string[];
  /** The paths of what the course handed out. */
  readonly given: readonly string[];
  /** The names of the built-in players on which a student may not build. */
  readonly forbid: readonly string[];
}

export interface RobotTask extends CommonTask {
  readonly game: 'robots';
  /** Seconds for all of one student's games. */
  readonly budget: number;
  readonly rounds: number;
  /** From this many rounds on, it stops once it is safe to say who is stronger. */
  readonly decidesFrom?: number;
  readonly lives: number;
  /** The copies of its robot that each side has. One, if undefined. */
  readonly team?: number;
  readonly arena?: Scenario;
  /** The edition's own, if undefined. */
  readonly against?: readonly string[];
  readonly limits: Readonly<Record<Edition, ChassisLimit>>;
}

export interface CaveTask extends CommonTask {
  readonly game: 'wumpus';
  readonly budget: number;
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

/** The same games for any player, however strong or slow. */
export function withoutLimits(task: Task): Task {
  if (task.game === 'wumpus') return { ...task, budget: Infinity, forbid: [] };
  const none = chassisLimit('no limit', undefined);
  return { ...task, budget: Infinity, forbid: [], limits: { first: none, 2025: none } };
}

export const looksLikePath = (word: string): boolean => /[./\\]/.test(word);
export const fileNameOf = (path: string): string => path.replace(/^.*[/\\]/s, '');

/** Where its games are played, such as "1,000 random worlds". */
export function describeSetting(task: Task): string {
  if (task.game === 'robots') {
    const { width, height, steps, walls } = task.arena ?? defaultArena(2 * (task.team ?? 1));
    const teams = task.team ? `in teams of ${task.team} ` : '';
    return `${teams}on ${width} x ${height} cells${walls?.length ? ' between walls' : ''}, with ${counted(task.lives, 'life', 'lives')} and up to ${counted(steps, 'step')}`;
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
  // Under rules with points, an agent gets about 0 for climbing out at once.
  const forAgents = { zero: variant === 'course' ? 'random' : '0', full: 'best' };
  const usual = task.game === 'robots' ? EDITION_DEFAULTS[variant as Edition] : forAgents;
  return { zero: chosen.zero ?? usual.zero, full: chosen.full ?? usual.full };
}

/** Whether scores are shares, from 0 to 1, rather than points. */
export function scoresShares(variant: Variant): boolean {
  return variant !== 'textbook' && variant !== 'uci';
}
