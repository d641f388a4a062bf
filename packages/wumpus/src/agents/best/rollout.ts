import { Gambler, type Gamble } from './rollout-policy.ts';
import type { ImaginedCave } from './cave-sampler.ts';
import { STEPS, type Pose, type Spot } from '../../inference/cell-index.ts';
import type { Survey } from './planning-context.ts';

/** What a cell takes on average, turns and the longer way home included. */
const ACTIONS_PER_CELL = 2.4;
const ACTIONS_TO_A_GAMBLE = 3;
/** With more cells left than this, each is worth too little for a second risk. */
const MOST_CELLS_FOR_GAMBLES = 24;

/**
 * Plays on in imagined caves by what it would sense there: every safe cell, then the arrow, then
 * perhaps another risk. Each cell that it visits earns its share of the gold.
 */
export class Rollout {
  readonly #survey: Survey;
  readonly #gambler: Gambler;
  readonly #hasNoPit: Uint8Array;
  readonly #isSuspect: Uint8Array;
  readonly #suspectsAtFirst: Uint8Array;
  readonly #withoutPitAtFirst: readonly Spot[];
  #cave!: ImaginedCave;
  #breezes: Spot[] = [];
  #stenches: Spot[] = [];
  #wumpusIsAlive = true;
  #hasArrow = true;
  #cellsLeft = 0;
  #points = 0;

  constructor(survey: Survey, pitChance: number) {
    const { hasNoPit, wumpusSpots } = survey.posterior.clues;
    this.#survey = survey;
    this.#gambler = new Gambler(survey.knowledge.rules, pitChance, hasNoPit.length);
    this.#hasNoPit = new Uint8Array(hasNoPit.length);
    this.#isSuspect = new Uint8Array(hasNoPit.length);
    this.#suspectsAtFirst = new Uint8Array(hasNoPit.length);
    for (const spot of wumpusSpots) this.#suspectsAtFirst[spot] = 1;
    this.#withoutPitAtFirst = survey.frontier.filter((spot) => hasNoPit[spot]);
  }

  /** The points after stepping into `arrival`, perhaps behind an arrow; undefined for death. */
  play(cave: ImaginedCave, arrival: Pose, shootsFirst: boolean): number | undefined {
    const first = arrival >> 2;
    if (cave.pits[first]) return undefined;
    this.#reset(cave);
    if (shootsFirst) {
      for (let spot = first; cave.inside[spot]; spot += STEPS[arrival & 3]!) this.#shoot(spot);
    }
    if (this.#wumpusIsAlive && cave.wumpus === first) return undefined;
    this.#isSuspect[first] = 0;
    this.#hasNoPit[first] = 1;
    this.#explore([first, ...this.#withoutPitAtFirst.filter((spot) => spot !== first)]);
    return this.#points;
  }

  #reset(cave: ImaginedCave): void {
    const { knowledge, posterior } = this.#survey;
    this.#cave = cave;
    this.#hasNoPit.set(posterior.clues.hasNoPit);
    this.#isSuspect.set(this.#suspectsAtFirst);
    this.#breezes = [...posterior.clues.breezes];
    this.#stenches = [];
    this.#wumpusIsAlive = knowledge.wumpusIsAlive;
    this.#hasArrow = knowledge.arrows > 0;
    this.#cellsLeft = cave.goldCells;
    this.#points = 0;
  }

  /** `waiting` holds spots without a pit, and grows as more are found. */
  #explore(waiting: Spot[]): void {
    const { actionCost, arrowCost, deathCost } = this.#survey.knowledge.rules;
    // Half of the time is kept for the way home.
    const leastLeft = this.#cellsLeft - this.#survey.timeLeft / (2 * ACTIONS_PER_CELL);
    while (this.#cellsLeft > leastLeft) {
      const leftBefore = this.#cellsLeft;
      const guarded: Spot[] = [];
      for (const spot of waiting) {
        if (!this.#cave.inside[spot] || this.#cellsLeft <= leastLeft) continue;
        if (this.#mayHoldWumpus(spot)) guarded.push(spot);
        else this.#visit(spot, waiting);
      }
      waiting = guarded;
      if (guarded.length > 0 && this.#cellsLeft < leftBefore) continue;

      let target = this.#hasArrow ? guarded[0] : undefined;
      if (target === undefined) {
        const gamble = this.#chooseGamble();
        if (!gamble) return;
        // Paying for the risk, and not for what happens, keeps luck out of the average.
        this.#pay(gamble.risk * deathCost + ACTIONS_TO_A_GAMBLE * actionCost);
        target = gamble.spot;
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

  #visit(spot: Spot, waiting: Spot[]): void {
    const { actionCost, winReward } = this.#survey.knowledge.rules;
    const { pits, wumpus, goldCells } = this.#cave;
    this.#pay(ACTIONS_PER_CELL * actionCost);
    this.#points += winReward / goldCells;
    this.#cellsLeft--;
    const stench = STEPS.includes(wumpus - spot);
    const breeze = STEPS.some((step) => pits[spot + step]);
    if (stench) this.#stenches.push(spot);
    if (breeze) this.#breezes.push(spot);
    for (const step of STEPS) {
      const next = spot + step;
      if (!stench) this.#isSuspect[next] = 0;
      if (breeze || this.#hasNoPit[next]) continue;
      this.#hasNoPit[next] = 1;
      waiting.push(next);
    }
  }

  #chooseGamble(): Gamble | undefined {
    if (this.#cellsLeft > MOST_CELLS_FOR_GAMBLES) return undefined;
    const mayHoldPit = (spot: Spot): boolean => !!this.#cave.inside[spot] && !this.#hasNoPit[spot];
    const groups = this.#breezes.map((breeze) => {
      const group: Spot[] = [];
      for (const step of STEPS) if (mayHoldPit(breeze + step)) group.push(breeze + step);
      return group;
    });
    const mayEnter = (spot: Spot): boolean => this.#hasArrow || !this.#mayHoldWumpus(spot);
    return this.#gambler.choose({ groups, cellsLeft: this.#cellsLeft, mayHoldPit, mayEnter });
  }

  /** A cost falls due only if the gold has not turned up before. */
  #pay(cost: number): void {
    this.#points -= (cost * this.#cellsLeft) / this.#cave.goldCells;
  }

  #shoot(spot: Spot): void {
    this.#hasArrow = false;
    this.#isSuspect[spot] = 0;
    if (spot === this.#cave.wumpus) this.#wumpusIsAlive = false;
  }

  #mayHoldWumpus(spot: Spot): boolean {
    return (
      this.#wumpusIsAlive &&
      this.#isSuspect[spot] === 1 &&
      this.#stenches.every((stench) => STEPS.includes(stench - spot))
    );
  }
}
