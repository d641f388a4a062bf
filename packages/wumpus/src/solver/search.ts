import { Bitboard, countCells, EVERY_CELL, lowestCell, POSE_COUNT, type Mask } from './bitboard.ts';
import { Transitions } from './transitions.ts';
import type { Rules } from '../game/rules.ts';
import type { Situation } from './bitboard.ts';

/** An action that changes what is known or held, and the pose in which it is taken. */
export interface Option {
  readonly action: 'forward' | 'shoot' | 'grab' | 'climb';
  readonly pose: number;
  /** Of dying by it. */
  readonly risk: number;
}

interface ValuedOption extends Option {
  /** The points to come, from that action on. */
  readonly value: number;
}

/** Values closer than this differ only by rounding. */
export const ROUNDING = 1e-9;

/**
 * Exact expectimax over what the player knows. Walking through visited cells teaches nothing, so
 * for each state of knowledge it remembers the options worth walking to, and their values. It drops
 * an option as soon as an upper bound shows that another is at least as good.
 */
export class Search {
  /** By what is known of the pits, then by all else. */
  readonly #memo = new Map<number, Map<number, readonly ValuedOption[]>>();
  /** Ever closer upper bounds on a value, each from an easier game. The last is the value. */
  readonly #bounds = [(situation: Situation): number => this.valueOf(situation)];

  constructor(
    private readonly rules: Rules,
    readonly bitboard = new Bitboard(),
    readonly transitions = new Transitions(rules, bitboard),
  ) {
    if (rules.actionCost === 0) return;
    const freeWalk = new Search({ ...rules, actionCost: 0 }, bitboard, transitions);
    this.#bounds.unshift(
      (situation) => freeWalk.valueOf({ ...situation, wumpusIsAlive: false }),
      (situation) => this.valueOf({ ...situation, wumpusIsAlive: false }),
    );
  }

  /** The points still to come under perfect play, on average. */
  valueOf(situation: Situation): number {
    const { gold, visited, hasGold, pose } = situation;
    const isAtGold = hasGold || gold === 1 << (pose >> 2);
    return (
      (isAtGold ? this.#valueWithGold(situation) : undefined) ??
      this.#valueAt(pose, visited, this.#optionsIn(situation))
    );
  }

  /** The best option from where the player stands; of equally good ones, the nearest. */
  best(situation: Situation): Option {
    const { visited, pose } = situation;
    const options = [...this.#optionsIn(situation)];
    const floor = this.#valueAt(pose, visited, options) - ROUNDING;
    // Where walking is free, the memo keeps one of several equal shots, which may be far away.
    if (this.rules.actionCost === 0 && options.some(({ action }) => action === 'shoot')) {
      for (const shot of this.#allOptions(situation).filter(({ action }) => action === 'shoot')) {
        options.push({ ...shot, value: this.valueOfOption(situation, shot) });
      }
    }
    const distance = (option: Option): number => this.bitboard.distance(visited, pose, option.pose);
    return options
      .filter((option) => this.#valueAt(pose, visited, [option]) >= floor)
      .sort((a, b) => distance(a) - distance(b))[0]!;
  }

  /** Exact, or -Infinity once it is sure not to be above `floor`. */
  valueOfOption(from: Situation, { action, pose, risk }: Option, floor = -Infinity): number {
    const { actionCost, arrowCost, deathCost, winReward } = this.rules;
    const points = -actionCost - deathCost * risk - (action === 'shoot' ? arrowCost : 0);
    if (action === 'climb') return points + (from.hasGold ? winReward : 0);
    if (action === 'grab') return points + this.valueOf({ ...from, hasGold: true, pose });

    const end = action === 'forward' ? this.bitboard.ahead[pose]! : pose;
    const most = winReward - actionCost * (this.bitboard.distanceHome(EVERY_CELL, end) + 1);
    let total = points + (1 - risk) * most;
    if (total <= floor) return -Infinity;
    const branches = this.transitions[action === 'forward' ? 'afterStep' : 'afterShot'](from, end);
    const values = branches.map(() => most);
    // A safe step is hardly ever far behind the best, so bounds would be wasted on it.
    const isSafeStep = action === 'forward' && risk === 0;
    for (const bound of isSafeStep ? this.#bounds.slice(-1) : this.#bounds) {
      for (let i = 0; i < branches.length; i++) {
        if (total <= floor) return -Infinity;
        const value = Math.min(values[i]!, bound(branches[i]!.next));
        total += branches[i]!.chance * (value - values[i]!);
        values[i] = value;
      }
    }
    return total;
  }

  /** Most ways home need no search: undefined only where a short cut may be found. */
  #valueWithGold(situation: Situation): number | undefined {
    const { winReward, actionCost } = this.rules;
    const { visited, pose, hasGold } = situation;
    if (actionCost === 0) return winReward;
    const distance = this.bitboard.distanceHome(visited, pose);
    const known = winReward - actionCost * (distance + (hasGold ? 1 : 2));
    if (distance === this.bitboard.distanceHome(EVERY_CELL, pose)) return known;
    return hasGold ? undefined : this.valueOf({ ...situation, hasGold: true }) - actionCost;
  }

  #valueAt(from: number, visited: Mask, options: readonly ValuedOption[]): number {
    const { actionCost } = this.rules;
    let best = -Infinity;
    for (const { value, pose } of options) {
      const walk = actionCost && actionCost * this.bitboard.distance(visited, from, pose);
      best = Math.max(best, value - walk);
    }
    return best;
  }

  #optionsIn(situation: Situation): readonly ValuedOption[] {
    const pitKey = (situation.visited << 16) | situation.breezy;
    let memo = this.#memo.get(pitKey);
    if (!memo) this.#memo.set(pitKey, (memo = new Map()));
    const key = this.#keyOf(situation);
    let options = memo.get(key);
    if (!options) memo.set(key, (options = this.#worthwhileOptions(situation)));
    return options;
  }

  #worthwhileOptions(from: Situation): ValuedOption[] {
    const options = this.#allOptions(from);
    const safeSteps = options.filter(({ action, risk }) => action === 'forward' && risk === 0);
    // Where walking is free, nothing beats learning something at no risk, in any order.
    if (safeSteps[0] && this.rules.actionCost === 0) {
      const value = this.valueOfOption(from, safeSteps[0]);
      return safeSteps.map(({ action, pose, risk }) => ({ action, pose, risk, value }));
    }
    const kept: ValuedOption[] = [];
    for (const option of options) {
      if (option.risk > 0 && safeSteps.some((safe) => this.#canWait(option, safe, from))) continue;
      const floor = this.#valueAt(option.pose, from.visited, kept) + ROUNDING;
      const value = this.valueOfOption(from, option, floor);
      if (value > floor)
        kept.push({ action: option.action, pose: option.pose, risk: option.risk, value });
    }
    // A copy has no spare room, which matters for some 200,000 lists.
    return kept.slice();
  }

  /**
   * Whether it surely pays to look into a safe cell first, and come back for this risk only if the
   * gold is not there: the deaths that this avoids outweigh the longest such detour.
   */
  #canWait({ risk, pose }: Option, safe: Option, { gold, visited }: Situation): boolean {
    if (gold & visited) return false;
    const { actionCost, winReward, deathCost } = this.rules;
    const grabAndLeave = actionCost * (this.bitboard.distanceHome(visited, pose) + 2);
    const oneWay = this.bitboard.distance(visited, pose, safe.pose) + 1;
    const detour = actionCost * (2 * oneWay + 4);
    return (risk * (winReward + deathCost) - grabAndLeave) / countCells(gold) > detour;
  }

  /** Likely winners come first, since each one raises the floor for the rest. */
  #allOptions(from: Situation): Option[] {
    const { visited, gold, wumpus } = from;
    const canShoot = from.arrows > 0 && from.wumpusIsAlive;
    const options: Option[] = [];
    const shots: Option[] = [];
    const riskySteps: Option[] = [];
    for (let pose = 0; pose < POSE_COUNT; pose++) {
      const here = 1 << (pose >> 2);
      if (!(visited & here)) continue;
      if (here === 1) options.push({ action: 'climb', pose, risk: 0 });
      if (here === gold && !from.hasGold) options.push({ action: 'grab', pose, risk: 0 });
      if (canShoot && this.bitboard.lines[pose]! & wumpus)
        shots.push({ action: 'shoot', pose, risk: 0 });
      const cellAhead = this.bitboard.ahead[pose]! >> 2;
      if (visited & (1 << cellAhead)) continue;
      const risk = this.transitions.riskOf(from, cellAhead);
      (risk === 0 ? options : riskySteps).push({ action: 'forward', pose, risk });
    }
    return options.concat(shots, riskySteps);
  }

  #keyOf({ visited, wumpus, gold, wumpusIsAlive, hasGold, arrows }: Situation): number {
    const goldState = hasGold ? 17 : gold & visited ? lowestCell(gold) : 16;
    const wumpusState = wumpusIsAlive ? arrows + 1 : 0;
    // Where a dead Wumpus lies tells nothing about scattered pits.
    const lairs = wumpusIsAlive || this.rules.pitChance === undefined ? wumpus : 0;
    return (lairs << 8) | (wumpusState << 5) | goldState;
  }
}
