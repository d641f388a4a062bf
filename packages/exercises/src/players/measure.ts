import { counted, withCommas } from '@robotwar/core/internal/support';
import type { RulesName } from '@robotwar/wumpus';
import { MOST_HANGS } from '@robotwar/wumpus/internal/analysis';
import { measureCaves, type CaveMeasurement } from '../games/cave-measurement.ts';
import { measureDuels, type Duellist, type DuelMeasurement } from '../games/duel-measurement.ts';
import { finish, type Measurement, type Measuring, type Result } from '../games/measurement.ts';
import { opponentsOf, withoutLimits, type Edition, type Task } from '../task/task.ts';
import { startBudget } from './budget.ts';
import { choosePlayer, type Player } from './choose-player.ts';
import { codeOf, type AgentCode, type LoadCode, type RobotCode } from './code.ts';

export interface DuelResult extends Result, DuelMeasurement {
  readonly opponents: readonly Duellist[];
  readonly lookReach: number | undefined;
}

export type FullResult = DuelResult | (Result & CaveMeasurement);

export interface MeasureOptions {
  /** Needed if the task names an opponent's file. */
  readonly load?: LoadCode;
}

function duellistOf({ name, code }: Player): Duellist {
  return { name, type: (code as RobotCode).types[name]! };
}

function* play(player: Player, opponents: readonly Player[], task: Task): Measuring<FullResult> {
  const { isSpent, hasOverslept } = startBudget(task.budget, player.code);
  const codes = [player, ...opponents].map(({ code }) => code);
  const clockCuts = (): number => codes.reduce((sum, code) => sum + (code.clockCuts?.() ?? 0), 0);
  function withEnding<Games extends Measurement<unknown>>(result: Games): Games & Result {
    const { played, games, cutByClock } = result;
    if (played === games) return { ...result, stopped: null };
    const cause = isSpent()
      ? `used up its budget of ${task.budget} s`
      : `had hung ${MOST_HANGS} times`;
    const stopped = `it ${cause} after ${withCommas(played)} of ${counted(games, 'game')}, and the others count as lost`;
    return { ...result, stopped, cutByClock: cutByClock || hasOverslept() };
  }

  if (task.game === 'wumpus') {
    const settings = { ...task, rules: player.variant as RulesName, isSpent, clockCuts };
    return withEnding(yield* measureCaves((player.code as AgentCode).agent, settings));
  }
  const { lookReach } = task.limits[player.variant as Edition];
  const locate = (thrown: unknown): string | undefined =>
    codes.map((code) => (code as RobotCode).locate?.(thrown)).find(Boolean);
  const rivals = opponents.map(duellistOf);
  const settings = { ...task, lookReach, locate, isSpent, clockCuts };
  const result = yield* measureDuels(duellistOf(player), rivals, settings);
  return withEnding({ ...result, opponents: rivals, lookReach });
}

/** `measure` in steps, for a caller that shows its progress. */
export async function startMeasuring(
  player: Player,
  task: Task,
  { load }: MeasureOptions = {},
): Promise<Measuring<FullResult>> {
  if (player.refusal !== null) throw new RangeError(`not admitted: ${player.refusal}`);
  const opponents: Player[] = [];
  // The task's limits are for students, and not for their opponents.
  for (const word of task.game === 'robots' ? opponentsOf(task, player.variant as Edition) : [])
    opponents.push(choosePlayer(await codeOf('robots', word, load), withoutLimits(task)));
  return play(player, opponents, task);
}

export async function measure(...given: Parameters<typeof startMeasuring>): Promise<FullResult> {
  return finish(await startMeasuring(...given));
}
