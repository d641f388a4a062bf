import type { Rules } from '../../game/rules.ts';
import { STEPS, type Spot } from '../../inference/cell-index.ts';

/** A cell beside a breeze, and the estimated chance that it holds a pit. */
export interface Gamble {
  readonly spot: Spot;
  readonly risk: number;
}

/** Where a rollout stands when it has no safe cell left. */
export interface Impasse {
  /** For each breeze, the spots round it that may hold a pit. */
  readonly groups: readonly (readonly Spot[])[];
  /** How many cells may still hold the gold. */
  readonly cellsLeft: number;
  mayHoldPit(spot: Spot): boolean;
  mayEnter(spot: Spot): boolean;
}

const ROUNDS = 2;
/** Keeps a pit that is certain at finite odds. */
const DOUBT = 1e-6;

// How many cells a survived gamble opens up, fitted on generated worlds. If the air there is still:
// so many for each new neighbour, and for each of a few cells behind it. In any case a few more in
// a small remainder, for the gambles that follow.
const PER_NEIGHBOUR = 0.6;
const PER_CELL_BEHIND = 0.25;
const PER_LATER_GAMBLE = 0.6;
const MOST_COUNTED = 4;

/** How a rollout decides on a further risk: roughly, since it does so thousands of times a move. */
export class Gambler {
  readonly #rules: Rules;
  readonly #pitChance: number;
  /** How many times the breezes raise each spot's odds of a pit. */
  readonly #evidence: Float64Array;

  constructor(rules: Rules, pitChance: number, spotCount: number) {
    this.#rules = rules;
    this.#pitChance = pitChance;
    this.#evidence = new Float64Array(spotCount).fill(1);
  }

  /** The most promising gamble, if any seems worth its risk. */
  choose(impasse: Impasse): Gamble | undefined {
    const { winReward, deathCost } = this.#rules;
    const spots: Spot[] = [];
    for (const group of impasse.groups) {
      for (const spot of group) if (!spots.includes(spot)) spots.push(spot);
    }
    this.#weighBreezes(impasse.groups);
    // Likely pits are no use: count the others as if they were untouched cells.
    let usable = impasse.cellsLeft - spots.length;
    for (const spot of spots) usable += this.#clearChance(spot) / (1 - this.#pitChance);

    let best: Gamble | undefined;
    let most = 0;
    for (const spot of spots) {
      const risk = 1 - this.#clearChance(spot);
      if (risk >= 0.5 || !impasse.mayEnter(spot)) continue;
      const found = this.#cellsOpened(spot, Math.max(0, usable - 1), impasse) / impasse.cellsLeft;
      const gain = (1 - risk) * found * winReward - risk * deathCost;
      if (gain <= most) continue;
      most = gain;
      best = { spot, risk };
    }
    for (const spot of spots) this.#evidence[spot] = 1;
    return best;
  }

  #clearChance(spot: Spot): number {
    const clear = 1 - this.#pitChance;
    return clear / (clear + this.#pitChance * this.#evidence[spot]!);
  }

  /** Belief propagation: a breeze points at a spot as far as its other spots fail to explain it. */
  #weighBreezes(groups: Impasse['groups']): void {
    const evidence = this.#evidence;
    const factors: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      let first = 0;
      for (const group of groups) {
        let allClear = 1;
        for (let i = 0; i < group.length; i++) {
          // What this breeze said in the last round must not count as support for itself.
          if (round > 0) evidence[group[i]!]! /= factors[first + i]!;
          allClear *= this.#clearChance(group[i]!);
        }
        for (let i = 0; i < group.length; i++) {
          factors[first + i] = 1 / (1 + DOUBT - allClear / this.#clearChance(group[i]!));
          evidence[group[i]!]! *= factors[first + i]!;
        }
        first += group.length;
      }
    }
  }

  #cellsOpened(spot: Spot, others: number, impasse: Impasse): number {
    let neighbours = 0;
    let stillAir = 1;
    for (const step of STEPS) {
      if (!impasse.mayHoldPit(spot + step)) continue;
      neighbours++;
      stillAir *= this.#clearChance(spot + step);
    }
    const behind = Math.min(Math.max(0, others - neighbours), MOST_COUNTED);
    const later = (PER_LATER_GAMBLE * Math.min(others, MOST_COUNTED)) / (impasse.cellsLeft + 2);
    return 1 + stillAir * neighbours * (PER_NEIGHBOUR + PER_CELL_BEHIND * behind) + later;
  }
}
