import { isInLine, isNextTo, type Cell } from '../game/geometry.ts';
import type { Knowledge, Visit } from './knowledge.ts';
import { percent } from '../game/messages.ts';
import { cellName } from '../game/rules.ts';
import { cellAt, indexOf, STEPS } from './cell-index.ts';

/** A cell and its chances. */
interface Subject extends Cell {
  readonly pit: number;
  readonly wumpus: number;
  readonly risk: number;
}

/** Puts into words which percepts make a cell safe, risky or deadly. */
export class Reasons {
  readonly #knowledge: Knowledge;
  readonly #breezes: readonly Visit[];
  readonly #stenches: readonly Visit[];

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#breezes = knowledge.visits.filter(({ breeze }) => breeze);
    this.#stenches = knowledge.visits.filter(({ stench }) => stench);
  }

  for(cell: Subject): string {
    if (this.#knowledge.visitAt(cell)) return 'safe: you have been here';
    if (cell.risk === 0) return `safe: ${this.#whySafe(cell)}`;
    const dangers = [];
    if (cell.pit > 0) dangers.push(this.#whyPit(cell));
    if (cell.wumpus > 0 && this.#knowledge.wumpusIsAlive) dangers.push(this.#whyWumpus(cell));
    const verdict = cell.risk === 1 ? 'deadly' : `${percent(cell.risk)} risk`;
    return `${verdict}: ${dangers.join(', and ')}`;
  }

  #whySafe(cell: Cell): string {
    const calm = this.#visitsAround(cell).find(({ breeze, stench }) => !breeze && !stench);
    if (calm) return `no breeze or stench at ${this.#name(calm)}`;
    return `${this.#whyNoPit(cell)}, and ${this.#whyNoWumpus(cell)}`;
  }

  #whyNoPit(cell: Cell): string {
    const still = this.#visitsAround(cell).find(({ breeze }) => !breeze);
    if (still) return `no breeze at ${this.#name(still)}`;
    const far = this.#breezes.find((visit) => !isNextTo(visit, cell));
    if (far && this.#knowledge.rules.pitChance === undefined) {
      return `the only pit is next to ${this.#name(far)}`;
    }
    return 'no world that fits has a pit here';
  }

  #whyNoWumpus(cell: Cell): string {
    if (!this.#knowledge.wumpusIsAlive) return 'the Wumpus is dead';
    const fresh = this.#visitsAround(cell).find(({ stench }) => !stench);
    if (fresh) return `no stench at ${this.#name(fresh)}`;
    const far = this.#stenches.find((visit) => !isNextTo(visit, cell));
    if (far) return `the Wumpus is next to ${this.#name(far)}`;
    const miss = this.#knowledge.shots.find(({ from, facing }) => isInLine(from, facing, cell));
    if (miss) return `the arrow from ${this.#name(miss.from)} met no Wumpus here`;
    return 'no world that fits has the Wumpus here';
  }

  #whyPit(cell: Subject): string {
    const breezes = this.#visitsAround(cell).filter(({ breeze }) => breeze);
    if (breezes.length === 0) return `nothing rules out a pit (${percent(cell.pit)})`;
    const felt = `the breeze at ${breezes.map((visit) => this.#name(visit)).join(' and ')}`;
    if (cell.pit === 1) return `only a pit here explains ${felt}`;
    return `${felt} may come from a pit here (${percent(cell.pit)})`;
  }

  #whyWumpus({ wumpus }: Subject): string {
    if (wumpus === 1) return 'no other cell is left for the Wumpus';
    const [stench] = this.#stenches;
    if (!stench) return `the Wumpus may be here (${percent(wumpus)})`;
    return `the stench at ${this.#name(stench)} may come from here (${percent(wumpus)})`;
  }

  #visitsAround(cell: Cell): Visit[] {
    return STEPS.flatMap((step) => this.#knowledge.visitAt(cellAt(indexOf(cell) + step)) ?? []);
  }

  #name(cell: Cell): string {
    return cellName(cell, this.#knowledge.rules);
  }
}
