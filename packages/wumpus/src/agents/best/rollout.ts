import { RolloutPolicy, type RiskyCell } from './rollout-policy.ts';
import type { SampledCave } from '../../inference/scattered-pits.ts';
import { STEPS, type CellIndex } from '../../inference/cell-index.ts';
import type { Pose } from '../../inference/routes.ts';
import type { PlanningContext } from './planning-context.ts';

/** What a cell takes on average, turns and the longer way home included. */
const ACTIONS_PER_CELL = 2.4;
const ACTIONS_TO_A_RISK = 3;
/** With more cells left than this, each is worth too little for a second risk. */
const MOST_CELLS_FOR_RISKS = 24;

/**
 * Plays on in sampled caves by what it would sense there: every safe cell, then the arrow, then
 * perhaps another risk. Each cell that it visits earns its share of the gold.
 * It reuses its arrays and loops plainly, since making new ones slows an evaluation by far.
 */
export class Rollout {
  readonly #policy: RolloutPolicy;
  readonly #hasNoPit: Uint8Array;
  readonly #isSuspect: Uint8Array;
  readonly #withoutPitAtFirst: readonly CellIndex[];
  #cave!: SampledCave;
  #breezes: CellIndex[] = [];
  #stenches: CellIndex[] = [];
  #wumpusIsAlive = true;
  #hasArrow = true;
  #cellsLeft = 0;
  #points = 0;

  constructor(private readonly context: PlanningContext) {
    const { hasNoPit } = context.posterior.clues;
    this.#policy = new RolloutPolicy(context);
    this.#hasNoPit = new Uint8Array(hasNoPit.length);
    this.#isSuspect = new Uint8Array(hasNoPit.length);
    this.#withoutPitAtFirst = context.frontier.filter((cell) => hasNoPit[cell]);
  }

  /** The points after stepping into `arrival`, perhaps behind an arrow; undefined for death. */
  play(cave: SampledCave, arrival: Pose, shootsFirst: boolean): number | undefined {
    const first = arrival >> 2;
    if (cave.pits[first]) return undefined;
    this.#reset(cave);
    if (shootsFirst) {
      for (let cell = first; cave.inside[cell]; cell += STEPS[arrival & 3]!) this.#shoot(cell);
    }
    if (this.#wumpusIsAlive && cave.wumpus === first) return undefined;
    this.#isSuspect[first] = 0;
    this.#hasNoPit[first] = 1;
    this.#explore([first, ...this.#withoutPitAtFirst.filter((cell) => cell !== first)]);
    return this.#points;
  }

  #reset(cave: SampledCave): void {
    const { knowledge, hasNoPit, wumpusCells, breezes } = this.context.posterior.clues;
    this.#cave = cave;
    this.#hasNoPit.set(hasNoPit);
    for (const cell of wumpusCells) this.#isSuspect[cell] = 1;
    this.#breezes = [...breezes];
    this.#stenches = [];
    this.#wumpusIsAlive = knowledge.wumpusIsAlive;
    this.#hasArrow = knowledge.arrows > 0;
    this.#cellsLeft = cave.goldCellCount;
    this.#points = 0;
  }

  /** `waiting` holds cells without a pit, and grows as more are found. */
  #explore(waiting: CellIndex[]): void {
    const { actionCost, arrowCost, deathCost } = this.context.knowledge.rules;
    // Half of the time is kept for the way home.
    const leastLeft = this.#cellsLeft - this.context.timeLeft / (2 * ACTIONS_PER_CELL);
    while (this.#cellsLeft > leastLeft) {
      const leftBefore = this.#cellsLeft;
      const guarded: CellIndex[] = [];
      for (const cell of waiting) {
        if (!this.#cave.inside[cell] || this.#cellsLeft <= leastLeft) continue;
        if (this.#mayHoldWumpus(cell)) guarded.push(cell);
        else this.#visit(cell, waiting);
      }
      waiting = guarded;
      if (guarded.length > 0 && this.#cellsLeft < leftBefore) continue;

      let target = this.#hasArrow ? guarded[0] : undefined;
      if (target === undefined) {
        const risky = this.#chooseRisk();
        if (!risky) return;
        // Paying for the risk, and not for what happens, keeps luck out of the average.
        this.#pay(risky.risk * deathCost + ACTIONS_TO_A_RISK * actionCost);
        target = risky.cell;
        if (this.#cave.pits[target]) return;
        this.#hasNoPit[target] = 1;
        waiting.push(target);
      }
      if (this.#mayHoldWumpus(target)) {
        this.#pay(arrowCost + actionCost);
        this.#shoot(target);
      }
    }
  }

  #visit(cell: CellIndex, waiting: CellIndex[]): void {
    const { actionCost, winReward } = this.context.knowledge.rules;
    const { pits, wumpus, goldCellCount } = this.#cave;
    this.#pay(ACTIONS_PER_CELL * actionCost);
    this.#points += winReward / goldCellCount;
    this.#cellsLeft--;
    const stench = STEPS.includes(wumpus - cell);
    const breeze = STEPS.some((step) => pits[cell + step]);
    if (stench) this.#stenches.push(cell);
    if (breeze) this.#breezes.push(cell);
    for (const step of STEPS) {
      const next = cell + step;
      if (!stench) this.#isSuspect[next] = 0;
      if (breeze || this.#hasNoPit[next]) continue;
      this.#hasNoPit[next] = 1;
      waiting.push(next);
    }
  }

  #chooseRisk(): RiskyCell | undefined {
    if (this.#cellsLeft > MOST_CELLS_FOR_RISKS) return undefined;
    const mayHoldPit = (cell: CellIndex): boolean =>
      !!this.#cave.inside[cell] && !this.#hasNoPit[cell];
    const groups = this.#breezes.map((breeze) => {
      const group: CellIndex[] = [];
      for (const step of STEPS) if (mayHoldPit(breeze + step)) group.push(breeze + step);
      return group;
    });
    const mayEnter = (cell: CellIndex): boolean => this.#hasArrow || !this.#mayHoldWumpus(cell);
    return this.#policy.choose({ groups, cellsLeft: this.#cellsLeft, mayHoldPit, mayEnter });
  }

  /** A cost falls due only if the gold has not turned up before. */
  #pay(cost: number): void {
    this.#points -= (cost * this.#cellsLeft) / this.#cave.goldCellCount;
  }

  #shoot(cell: CellIndex): void {
    this.#hasArrow = false;
    this.#isSuspect[cell] = 0;
    if (cell === this.#cave.wumpus) this.#wumpusIsAlive = false;
  }

  #mayHoldWumpus(cell: CellIndex): boolean {
    return (
      this.#wumpusIsAlive &&
      this.#isSuspect[cell] === 1 &&
      this.#stenches.every((stench) => STEPS.includes(stench - cell))
    );
  }
}
