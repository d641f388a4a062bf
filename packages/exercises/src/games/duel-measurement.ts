import {
  Battle,
  deriveSeed,
  type BattleEvent,
  type BattleHeader,
  type RobotType,
} from '@robotwar/core';
import {
  duelScenario,
  isDecided,
  PAIRS_A_LOOK,
  sequentialInterval,
  type DuelOptions,
} from '@robotwar/core/internal/contests';
import type { Locate } from '@robotwar/core/internal/engine';
import { LIMITS } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES, yieldsName } from '@robotwar/core/internal/robots';
import { addValue, emptyTally } from '@robotwar/core/internal/support';
import { GameLog } from './game-log.ts';
import { scoreOf, type Measurement, type Measuring, type Playing } from './measurement.ts';

export interface Duellist {
  readonly name: string;
  readonly type: RobotType;
}

export interface DuelSettings extends Playing, Omit<DuelOptions, 'types'> {
  /** Pairs of games against each opponent. */
  readonly rounds: number;
  /** From this many rounds on, it stops once it is safe to say who is stronger. */
  readonly decidesFrom?: number;
  readonly locate?: Locate;
}

/** As much of a game as it takes to play it again. */
export interface DuelRef {
  /** An index into the opponents. */
  readonly opponent: number;
  readonly seed: number;
  /** The measured robot's: 0 acts first. */
  readonly seat: number;
}

export interface PlayedDuel extends DuelRef {
  readonly outcome: 'won' | 'drawn' | 'lost';
  /** What it had left, then what its opponent had. */
  readonly lives: readonly [number, number];
  readonly steps: number;
  readonly faults: number;
  readonly header: BattleHeader;
  readonly events: readonly BattleEvent[];
}

export interface DuelMeasurement<Shown = PlayedDuel> extends Measurement<DuelRef, Shown> {
  /** Its score against each opponent. */
  readonly against: readonly number[];
  readonly firstWin: DuelRef | null;
  /** An opponent that faults gives games away. */
  readonly opponentFaults: number;
}

const POINTS = { won: 1, drawn: 0.5, lost: 0 } as const;
/** Of one game. The record of a longer one is cut off. */
const MOST_EVENTS = 200_000;

function byBadness(a: PlayedDuel, b: PlayedDuel): number {
  const lead = ({ lives }: PlayedDuel): number => lives[0] - lives[1];
  return (
    POINTS[a.outcome] - POINTS[b.outcome] ||
    Math.sign(b.faults) - Math.sign(a.faults) ||
    lead(a) - lead(b) ||
    a.steps - b.steps
  );
}

/** The battle of one of the games. */
function duelOf(
  robot: Duellist,
  opponent: Duellist,
  { seed, seat }: DuelRef,
  settings: DuelSettings,
): Battle {
  const { arena, lives, team, lookReach, locate } = settings;
  // A name must not hide a built-in type that the other side upgrades to.
  const distinct = ({ name, type }: Duellist, mark: string, isTaken = false): string =>
    isTaken ||
    (Object.hasOwn(BUILT_IN_TYPES, name) && BUILT_IN_TYPES[name] !== type && !yieldsName(name))
      ? `${name.slice(0, LIMITS.nameLength - 10)} (${mark})`
      : name;
  const theirs = distinct(opponent, 'rival');
  const ours = distinct(robot, 'yours', robot.name === theirs);
  const types = { [ours]: robot.type, [theirs]: opponent.type };
  const scenario = duelScenario(seat === 0 ? [ours, theirs] : [theirs, ours], arena, team);
  return new Battle(scenario, { seed, lives, lookReach, types, locate, marks: false });
}

/** Undefined if the budget runs out first. */
function playOut(battle: Battle, isSpent: () => boolean) {
  const events: BattleEvent[] = [];
  const faults: { robot: number; message: string; step: number }[] = [];
  for (let step = 0; !battle.isOver;) {
    if (isSpent()) return undefined;
    for (const event of battle.playTurn()) {
      if (events.length < MOST_EVENTS) events.push(event);
      if (event.type === 'step') step = event.step;
      if (event.type === 'fault') faults.push({ ...event, step });
    }
  }
  return { battle, events, faults };
}

/**
 * Plays each round's pair of games against each opponent. Pair `i` has the seed
 * `deriveSeed(seed, i)`, so against one opponent these are the games of a tournament.
 */
export function* measureDuels(
  robot: Duellist,
  opponents: readonly Duellist[],
  settings: DuelSettings,
): Measuring<DuelMeasurement> {
  const { rounds, decidesFrom = Infinity, isSpent = () => false } = settings;
  const log = new GameLog<DuelRef, PlayedDuel>(byBadness, settings.clockCuts);
  const outcomes = { won: 0, drawn: 0, lost: 0 };
  let firstWin: DuelRef | null = null;
  let [faults, opponentFaults] = [0, 0];

  /** Returns its points. A game that is not finished gives none. */
  function play(game: DuelRef): number {
    if (isSpent()) return 0;
    const opponent = opponents[game.opponent]!;
    const finished = log.play(() => playOut(duelOf(robot, opponent, game, settings), isSpent));
    if (finished === undefined) return 0;
    const { battle, events } = finished;
    const own = finished.faults.filter((fault) => fault.robot % 2 === game.seat);
    for (const { message, step } of own) log.addFault(message, game, step);
    faults += own.length;
    opponentFaults += finished.faults.length - own.length;
    const { robots, teams: sides = robots, steps } = battle.run();
    const [ours, theirs] = [sides[game.seat]!, sides[1 - game.seat]!];
    const outcome = ours.rank === theirs.rank ? 'drawn' : ours.rank < theirs.rank ? 'won' : 'lost';
    outcomes[outcome]++;
    if (outcome === 'won') firstWin ??= game;
    const lives = [ours.lives, theirs.lives] as const;
    const facts = { lives, steps, faults: own.length, header: battle.header, events };
    log.keepIfWorst({ ...game, outcome, ...facts });
    return POINTS[outcome];
  }

  const scores: number[] = [];
  const against = opponents.map(() => 0);
  const tally = emptyTally();
  for (let round = 0; round < rounds; round++) {
    if (round >= decidesFrom && round % PAIRS_A_LOOK === 0 && isDecided(tally)) break;
    let points = 0;
    for (const opponent of opponents.keys()) {
      const seed = deriveSeed(settings.seed, round * opponents.length + opponent);
      const pair = (play({ opponent, seed, seat: 0 }) + play({ opponent, seed, seat: 1 })) / 2;
      against[opponent]! += pair;
      points += pair;
    }
    scores.push(points / opponents.length);
    addValue(tally, points / opponents.length);
    yield (round + 1) / rounds;
  }
  const { worst, faultGroups, cutByClock } = log;
  const played = outcomes.won + outcomes.drawn + outcomes.lost;
  return {
    ...scoreOf(scores, true),
    ...(decidesFrom < Infinity && sequentialInterval(tally)),
    ...{ scores, games: 2 * scores.length * opponents.length, played, outcomes, worst },
    ...{ faults, faultGroups, opponentFaults, firstWin, cutByClock },
    against: against.map((sum) => sum / scores.length),
  };
}
