import type { Random } from '@robotwar/core';
import type { CellIndex } from './cell-index.ts';

/** The cells round one breeze that may hold a pit. At least one of them does. */
export type Group = readonly CellIndex[];

/** The work doubles with each breeze that is tracked at once. Beyond this, some are estimated. */
const MOST_OPEN_GROUPS = 8;

/** One cell's step in the sweep. Each open group has one bit, set while it lacks a pit. */
interface SweepStep {
  readonly cell: CellIndex;
  opens: number;
  explains: number;
  closes: number;
}

/** A point in the sweep. All layouts that leave the same groups unexplained share one node. */
interface Node {
  /** The prior chance that the remaining cells explain what is still open. */
  readonly weight: number;
  readonly pitChance: number;
  readonly ifPit?: Node;
  readonly ifClear?: Node | undefined;
  /** The chance of passing through this node, given the breezes. */
  visitChance: number;
}

/** Orders the cells so that those of one group come close together. */
function sweepOrder(groups: readonly Group[], groupsAt: Map<CellIndex, Group[]>): CellIndex[] {
  const seen = new Set<CellIndex>();
  for (const [first] of groups) {
    const queue = [first!];
    for (const cell of queue) {
      if (seen.has(cell)) continue;
      seen.add(cell);
      for (const group of groupsAt.get(cell)!) queue.push(...group);
    }
  }
  return [...seen];
}

function planSweep(groups: readonly Group[]): { steps: SweepStep[]; skipped: Group[] } {
  const groupsAt = new Map<CellIndex, Group[]>();
  for (const group of groups) {
    for (const cell of group) groupsAt.set(cell, [...(groupsAt.get(cell) ?? []), group]);
  }
  const progress = new Map<Group, { bit: number; cellsLeft: number }>();
  const skipped: Group[] = [];
  let freeBits = (1 << MOST_OPEN_GROUPS) - 1;
  const steps = sweepOrder(groups, groupsAt).map((cell) => {
    const step = { cell, opens: 0, explains: 0, closes: 0 };
    for (const group of groupsAt.get(cell)!) {
      if (!progress.has(group)) {
        const lowestBit = freeBits & -freeBits;
        if (lowestBit === 0) skipped.push(group);
        freeBits ^= lowestBit;
        step.opens |= lowestBit;
        progress.set(group, { bit: lowestBit, cellsLeft: group.length });
      }
      const open = progress.get(group)!;
      step.explains |= open.bit;
      if (--open.cellsLeft === 0) step.closes |= open.bit;
    }
    freeBits |= step.closes;
    return step;
  });
  return { steps, skipped };
}

/**
 * All layouts of independent pits that explain every breeze. Rather than list them, it sweeps over
 * the cells and remembers only which breezes still lack a pit, which is exact and far shorter.
 */
export class PitLayouts {
  /** The prior chance that every breeze is explained. */
  readonly weight: number;
  /** For the cells next to a breeze that matter; any other keeps its prior chance. */
  readonly chances = new Map<CellIndex, number>();
  readonly isExact: boolean;
  readonly #certain: Set<CellIndex>;
  readonly #steps: readonly SweepStep[];
  readonly #layers: Map<number, Node>[];
  readonly #root: Node;

  /** No group may be empty. */
  constructor(
    groups: readonly Group[],
    private readonly prior: number,
  ) {
    this.#certain = new Set(groups.filter((group) => group.length === 1).map(([cell]) => cell!));
    const { steps, skipped } = planSweep(
      groups.filter((group) => !group.some((cell) => this.#certain.has(cell))),
    );
    this.#steps = steps;
    this.#layers = steps.map(() => new Map());
    this.#root = this.#node(0, 0);
    this.#findChances();
    this.weight = this.#root.weight;
    for (const cell of this.#certain) {
      this.chances.set(cell, 1);
      this.weight *= prior;
    }
    for (const group of skipped) this.weight *= this.#estimate(group);
    this.isExact = skipped.length === 0;
  }

  /** Draws one layout, writing 1 or 0 to each cell in `chances`. */
  sample(random: Random, pits: Uint8Array): void {
    for (const cell of this.#certain) pits[cell] = 1;
    let node = this.#root;
    for (const { cell } of this.#steps) {
      const isPit = random.float() < node.pitChance;
      pits[cell] = isPit ? 1 : 0;
      node = isPit ? node.ifPit! : node.ifClear!;
    }
  }

  #node(depth: number, unexplained: number): Node {
    const step = this.#steps[depth];
    if (!step) return { weight: 1, pitChance: 0, visitChance: 0 };
    let node = this.#layers[depth]!.get(unexplained);
    if (node) return node;
    const open = unexplained | step.opens;
    const ifPit = this.#node(depth + 1, open & ~step.explains);
    const ifClear = open & step.closes ? undefined : this.#node(depth + 1, open);
    const pitWeight = this.prior * ifPit.weight;
    const weight = pitWeight + (1 - this.prior) * (ifClear?.weight ?? 0);
    node = { weight, pitChance: pitWeight / weight, ifPit, ifClear, visitChance: 0 };
    this.#layers[depth]!.set(unexplained, node);
    return node;
  }

  #findChances(): void {
    this.#root.visitChance = 1;
    this.#steps.forEach(({ cell }, depth) => {
      let chance = 0;
      for (const { visitChance, pitChance, ifPit, ifClear } of this.#layers[depth]!.values()) {
        chance += visitChance * pitChance;
        ifPit!.visitChance += visitChance * pitChance;
        if (ifClear) ifClear.visitChance += visitChance * (1 - pitChance);
      }
      this.chances.set(cell, chance);
    });
  }

  /** Bayes' rule for one more breeze, as if its cells were independent. Returns its chance. */
  #estimate(group: Group): number {
    const explained = 1 - group.reduce((none, cell) => none * (1 - this.chances.get(cell)!), 1);
    for (const cell of group) this.chances.set(cell, this.chances.get(cell)! / explained);
    return explained;
  }
}
