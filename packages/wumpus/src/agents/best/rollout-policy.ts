import { STEPS, type CellIndex } from '../../inference/cell-index.ts';
import type { PlanningContext } from './planning-context.ts';

/** A cell beside a breeze, and estimates of its chance of a pit and of what trying it earns. */
export interface RiskyCell {
  readonly cell: CellIndex;
  readonly risk: number;
  readonly gain: number;
}

/** Where a rollout stands when it has no safe cell left. */
export interface RolloutState {
  /** For each breeze, the cells round it that may hold a pit. */
  readonly groups: readonly (readonly CellIndex[])[];
  /** How many cells may still hold the gold. */
  readonly cellsLeft: number;
  mayHoldPit(cell: CellIndex): boolean;
  mayEnter(cell: CellIndex): boolean;
}

const ROUNDS = 2;
/** Keeps a pit that is certain at finite odds. */
const DOUBT = 1e-6;

// How many cells a survived risk opens up, fitted on generated worlds. If the air there is still:
// so many for each new neighbour, and for each of a few cells behind it. In any case a few more in
// a small remainder, for the risks that follow.
const PER_NEIGHBOUR = 0.6;
const PER_CELL_BEHIND = 0.25;
const PER_LATER_RISK = 0.6;
const MOST_COUNTED = 4;

/** How a rollout decides on a further risk: roughly, since it does so thousands of times a move. */
export class RolloutPolicy {
  /** How many times the breezes raise each cell's odds of a pit. */
  readonly #evidence: Float64Array;
  readonly #pitChance: number;

  constructor(private readonly context: PlanningContext) {
    this.#pitChance = context.posterior.scattered!.pitChance;
    this.#evidence = new Float64Array(context.posterior.pit.length).fill(1);
  }

  /** The most promising cell, if any seems worth its risk. */
  choose(state: RolloutState): RiskyCell | undefined {
    const { winReward, deathCost } = this.context.knowledge.rules;
    const cells: CellIndex[] = [];
    for (const group of state.groups) {
      for (const cell of group) if (!cells.includes(cell)) cells.push(cell);
    }
    this.#weighBreezes(state.groups);
    // Likely pits are no use: count the others as if they were untouched cells.
    let usable = state.cellsLeft - cells.length;
    for (const cell of cells) usable += this.#clearChance(cell) / (1 - this.#pitChance);

    let best: RiskyCell | undefined;
    for (const cell of cells) {
      const risk = 1 - this.#clearChance(cell);
      if (risk >= 0.5 || !state.mayEnter(cell)) continue;
      const found = this.#cellsOpened(cell, Math.max(0, usable - 1), state) / state.cellsLeft;
      const gain = (1 - risk) * found * winReward - risk * deathCost;
      if (gain > (best?.gain ?? 0)) best = { cell, risk, gain };
    }
    for (const cell of cells) this.#evidence[cell] = 1;
    return best;
  }

  #clearChance(cell: CellIndex): number {
    const clear = 1 - this.#pitChance;
    return clear / (clear + this.#pitChance * this.#evidence[cell]!);
  }

  /** Belief propagation: a breeze points at a cell as far as its other cells fail to explain it. */
  #weighBreezes(groups: RolloutState['groups']): void {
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

  #cellsOpened(cell: CellIndex, others: number, state: RolloutState): number {
    let neighbours = 0;
    let stillAir = 1;
    for (const step of STEPS) {
      if (!state.mayHoldPit(cell + step)) continue;
      neighbours++;
      stillAir *= this.#clearChance(cell + step);
    }
    const behind = Math.min(Math.max(0, others - neighbours), MOST_COUNTED);
    const later = (PER_LATER_RISK * Math.min(others, MOST_COUNTED)) / (state.cellsLeft + 2);
    return 1 + stillAir * neighbours * (PER_NEIGHBOUR + PER_CELL_BEHIND * behind) + later;
  }
}
