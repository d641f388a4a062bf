import { countCells, EVERY_CELL, lowestCell, type Bitboard, type Mask } from './bitboard.ts';
import type { Rules } from '../game/rules.ts';
import type { Situation } from './bitboard.ts';

/** One way in which an action can turn out, other than death. */
export interface Branch {
  readonly chance: number;
  readonly next: Situation;
}

/** What the breezes say of the pits. */
interface PitFacts {
  /** The cells that may hold a pit. */
  readonly cells: Mask;
  /** For scattered pits, the prior chance of these breezes. */
  readonly weight: number;
}

/** The chances of what can happen next on 4 x 4, under a rule set's prior. */
export class Transitions {
  readonly #pitFacts = new Map<number, PitFacts>();
  readonly #pitWeights = new Map<number, number>();

  constructor(
    private readonly rules: Rules,
    private readonly bitboard: Bitboard,
  ) {}

  /** In proportion to the prior chance of all that is known; 0 if the prior rules it out. */
  weightOf({ visited, breezy, wumpus, gold }: Situation): number {
    return this.#weight(this.#pits(visited, breezy), wumpus, gold);
  }

  /** The chance of dying on entering an unvisited cell. */
  riskOf(from: Situation, cell: number): number {
    const { cells } = this.#pits(from.visited, from.breezy);
    const here = 1 << cell;
    const lairs = from.wumpusIsAlive ? from.wumpus & ~here : from.wumpus;
    if (!(cells & here) && lairs === from.wumpus) return 0;
    const elsewhere = cells & ~here;
    const pits = { cells: elsewhere, weight: this.#pitWeight(elsewhere, from.breezy) };
    return 1 - this.#weight(pits, lairs, from.gold) / this.weightOf(from);
  }

  /** Stepping into an unvisited cell, to stand in `pose`. */
  afterStep(from: Situation, pose: number): Branch[] {
    const { wumpusIsAlive, hasGold, arrows } = from;
    const total = this.weightOf(from);
    const here = 1 << (pose >> 2);
    const visited = from.visited | here;
    const lairs = wumpusIsAlive ? from.wumpus & ~here : from.wumpus;
    const { stenchOnWumpus, pitChance } = this.rules;
    const stenchMatters = wumpusIsAlive || pitChance === undefined;
    const around = this.bitboard.neighbours[pose >> 2]! | (stenchOnWumpus ? here : 0);
    const smelled = stenchMatters ? around : 0;
    const branches: Branch[] = [];
    for (let breeze = 0; breeze < 2; breeze++) {
      const breezy = breeze ? from.breezy | here : from.breezy;
      const pits = this.#pits(visited, breezy);
      for (let senses = 0; senses < 4; senses++) {
        const wumpus = lairs & (senses & 1 ? smelled : ~smelled);
        const gold = from.gold & (senses & 2 ? here : ~here);
        const chance = this.#weight(pits, wumpus, gold) / total;
        if (chance === 0) continue;
        const next = { visited, breezy, wumpus, gold, wumpusIsAlive, hasGold, arrows, pose };
        branches.push({ chance, next });
      }
    }
    return branches;
  }

  /** Shooting an arrow from `pose`. */
  afterShot(from: Situation, pose: number): Branch[] {
    const line = from.wumpusIsAlive ? this.bitboard.lines[pose]! : 0;
    const missed = { ...from, wumpus: from.wumpus & ~line, arrows: from.arrows - 1, pose };
    const hit = { ...missed, wumpus: from.wumpus & line, wumpusIsAlive: false };
    const total = this.weightOf(from);
    return [missed, hit]
      .map((next) => ({ chance: this.weightOf(next) / total, next }))
      .filter(({ chance }) => chance > 0);
  }

  #weight(pits: PitFacts, wumpus: Mask, gold: Mask): number {
    if (wumpus === 0 || gold === 0) return 0;
    const count = countCells;
    if (this.rules.pitChance !== undefined) return pits.weight * count(wumpus) * count(gold);
    // All ways to place the three, less those where some share a cell.
    const pit = pits.cells;
    return (
      count(pit) * count(wumpus) * count(gold) -
      count(pit & wumpus) * count(gold) -
      count(pit & gold) * count(wumpus) -
      count(wumpus & gold) * count(pit) +
      2 * count(pit & wumpus & gold)
    );
  }

  #pits(visited: Mask, breezy: Mask): PitFacts {
    const key = (visited << 16) | breezy;
    let facts = this.#pitFacts.get(key);
    if (facts) return facts;
    const isSingle = this.rules.pitChance === undefined;
    let cells = EVERY_CELL & ~visited;
    this.bitboard.neighbours.forEach((around, cell) => {
      if (visited & ~breezy & (1 << cell)) cells &= ~around;
      else if (isSingle && breezy & (1 << cell)) cells &= around;
    });
    facts = { cells, weight: this.#pitWeight(cells, breezy) };
    this.#pitFacts.set(key, facts);
    return facts;
  }

  /** The chance that all scattered pits are among `cells` and that one is next to each breeze. */
  #pitWeight(cells: Mask, breezy: Mask): number {
    const { pitChance } = this.rules;
    if (pitChance === undefined) return 0;
    const key = (cells << 16) | breezy;
    let weight = this.#pitWeights.get(key);
    if (weight !== undefined) return weight;
    const { neighbours } = this.bitboard;
    if (breezy === 0) {
      weight = 1;
      for (let clear = countCells(EVERY_CELL & ~cells); clear > 0; clear--) weight *= 1 - pitChance;
    } else if (neighbours.some((around, cell) => breezy & (1 << cell) && !(around & cells))) {
      weight = 0;
    } else {
      // Those that explain the other breezes, less those of them with no pit next to this one.
      const others = breezy & (breezy - 1);
      const around = neighbours[lowestCell(breezy)]!;
      weight = this.#pitWeight(cells, others) - this.#pitWeight(cells & ~around, others);
    }
    this.#pitWeights.set(key, weight);
    return weight;
  }
}
