// The games of a contest, on a worker thread.
import { replayLines } from '@robotwar/core';
import { counted } from '@robotwar/core/internal/support';
import type { Task } from '@robotwar/exercises';
import { finish, measureDuels, type DuelMeasurement } from '@robotwar/exercises/internal/games';
import { choosePlayer, startBudget, type RobotCode } from '@robotwar/exercises/internal/players';
import type { Measured } from '@robotwar/exercises/internal/results';
import { withoutLimits, type Edition, type RobotTask } from '@robotwar/exercises/internal/task';
import type { Confinement } from '@robotwar/programs/internal/process';
import { workerData } from 'piscina';
import type { Workplace } from '../choice/try-candidate.ts';
import { measureFile, withLoader } from '../measuring/code-loader.ts';
import { SOME_FAULT, type Entrant, type Exhibit, type Trouble } from './contest.ts';

interface Duel {
  readonly sides: readonly [Entrant, Entrant];
  readonly task: RobotTask;
  /** One for each pair of games. */
  readonly seeds: readonly number[];
}

type ShownCaves = Pick<Measured, 'score' | 'worst'>;

const { protection = 'none', secrets } = workerData as Omit<Workplace, 'home'>;

const confinementOf = ({ owner }: Entrant): Confinement | undefined =>
  owner && { protection, secrets, home: owner.home };

/** Each side has the task's budget. */
async function playPairs({ sides, task, seeds }: Duel): Promise<DuelMeasurement[] | Trouble> {
  let blamed = sides[0];
  function trouble(reason: string, isLasting = false): Trouble {
    return { version: blamed.version, reason, isLasting };
  }
  return withLoader(task, async (loader) => {
    const robots = [];
    for (blamed of sides) {
      const code = await loader.load(blamed.word, confinementOf(blamed));
      const { name, variant } = choosePlayer(code, withoutLimits(task));
      const budget = startBudget(blamed.owner ? task.budget : Infinity, code);
      const type = (code as RobotCode).types[name]!;
      const { lookReach } = task.limits[variant as Edition];
      robots.push({ name: blamed.name, type, code, budget, lookReach });
    }
    // Where the two editions meet, each looks as far as its own rules allow.
    const reaches = new Set(robots.map(({ lookReach }) => lookReach));
    const lookReach = reaches.size === 1 ? [...reaches][0] : undefined;
    const budgets = robots.map(({ budget }) => budget);
    const isSpent = (): boolean => budgets.some((budget) => budget.isSpent());
    const settings = { ...task, rounds: 1, lookReach, isSpent };
    const pairs: DuelMeasurement[] = [];
    for (const seed of seeds) {
      pairs.push(finish(measureDuels(robots[0]!, [robots[1]!], { ...settings, seed })));
      for (const [side, { code, budget }] of robots.entries()) {
        blamed = sides[side]!;
        if (code.obstacle?.()) throw code.obstacle();
        if (code.clockCuts?.() || budget.hasOverslept()) return trouble('it hung in a match');
        if (budget.isSpent())
          return trouble('it is too slow: it used up its budget in a match', true);
      }
    }
    return pairs;
  }).catch((error: Error) => trouble(`it failed in a match: ${error.message}`));
}

const bySeat = ({ worst }: DuelMeasurement): DuelMeasurement['worst'] =>
  worst.toSorted((a, b) => a.seat - b.seat);
const POINTS = { won: 1, drawn: 0.5, lost: 0 };

/** The first side's points in each game. */
export async function playMatch(duel: Duel): Promise<number[] | Trouble> {
  // A program that hung may only have been paused.
  let pairs = await playPairs(duel);
  if ('reason' in pairs && !pairs.isLasting) pairs = await playPairs(duel);
  return 'reason' in pairs ? pairs : pairs.flatMap(bySeat).map(({ outcome }) => POINTS[outcome]);
}

export async function showDuel(duel: Duel & { readonly seat: number }): Promise<Exhibit> {
  const pairs = await playPairs(duel);
  const [first, second] = duel.sides;
  if ('reason' in pairs) {
    const [loser, lead] = pairs.version === first.version ? [first, -1] : [second, 1];
    return { caption: `${loser.name} could not finish this game.`, lead, players: [] };
  }
  const { header, events, outcome, steps, seat } = bySeat(pairs[0]!)[duel.seat]!;
  const shown = events.map((each) =>
    each.type === 'fault' ? { ...each, message: SOME_FAULT } : each,
  );
  const replay = [...replayLines({ header, events: () => shown.values() })].join('');
  const verb = { won: 'beat', drawn: 'drew with', lost: 'lost to' }[outcome];
  return {
    caption: `${first.name} ${verb} ${second.name} after ${counted(steps, 'step')}.`,
    lead: 2 * POINTS[outcome] - 1,
    players: [{ kind: 'battle', data: { replay, follow: seat } }],
  };
}

/** An agent's mean score in a task's worlds, and its worst games. */
export async function showCaves([entrant, task]: [Entrant, Task]): Promise<ShownCaves> {
  const subject = { word: entrant.word, shownAs: entrant.name };
  const result = await measureFile(subject, task, confinementOf(entrant)).catch(() => undefined);
  return result && 'measured' in result ? result.measured : { score: -Infinity, worst: [] };
}
