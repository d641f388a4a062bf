import type { Random } from '@robotwar/core';
import type { Spot } from './cell-index.ts';

/** The spots round one breeze that may hold a pit. At least one of them does. */
export type Group = readonly Spot[];

/** The work doubles with each breeze that is tracked at once. Beyond this, some are estimated. */
const MOST_OPEN_GROUPS = 8;

/** One spot's turn in the sweep. Each open group has one bit, set while it lacks a pit. */
interface Turn {
  readonly spot: Spot;
  opens: number;
  explains: number;
  closes: number;
}

/** A point in the sweep. All layouts that leave the same groups unexplained share one node. */
interface Node {
  /** The prior chance that the remaining spots explain what is still open. */
  readonly weight: number;
  readonly pitChance: number;
  readonly ifPit?: Node;
  readonly ifClear?: Node | undefined;
  /** The chance of passing through this node, given the breezes. */
  traffic: number;
}

/** Orders the spots so that those of one group come close together. */
function sweepOrder(groups: readonly Group[], groupsAt: Map<Spot, Group[]>): Spot[] {
  const order: Spot[] = [];
  const seen = new Set<Spot>();
  for (const [first] of groups) {
    const queue = [first!];
    for (const spot of queue) {
      if (seen.has(spot)) continue;
      seen.add(spot);
      order.push(spot);
      for (const group of groupsAt.get(spot)!) queue.push(...group);
    }
  }
  return order;
}

function planSweep(groups: readonly Group[]): { turns: Turn[]; skipped: Group[] } {
  const groupsAt = new Map<Spot, Group[]>();
  for (const group of groups) {
    for (const spot of group) groupsAt.set(spot, [...(groupsAt.get(spot) ?? []), group]);
  }
  const progress = new Map<Group, { bit: number; spotsLeft: number }>();
  const skipped: Group[] = [];
  let freeBits = (1 << MOST_OPEN_GROUPS) - 1;
  const turns = sweepOrder(groups, groupsAt).map((spot) => {
    const turn = { spot, opens: 0, explains: 0, closes: 0 };
    for (const group of groupsAt.get(spot)!) {
      if (!progress.has(group)) {
        const lowestBit = freeBits & -freeBits;
        if (lowestBit === 0) skipped.push(group);
        freeBits ^= lowestBit;
        turn.opens |= lowestBit;
        progress.set(group, { bit: lowestBit, spotsLeft: group.length });
      }
      const open = progress.get(group)!;
      turn.explains |= open.bit;
      if (--open.spotsLeft === 0) turn.closes |= open.bit;
    }
    freeBits |= turn.closes;
    return turn;
  });
  return { turns, skipped };
}

/**
 * All layouts of independent pits that explain every breeze. Rather than list them, it sweeps over
 * the spots and remembers only which breezes still lack a pit, which is exact and far shorter.
 */
export class PitLayouts {
  /** The prior chance that every breeze is explained. */
  readonly weight: number;
  /** For the spots next to a breeze that matter; any other keeps its prior chance. */
  readonly chances = new Map<Spot, number>();
  readonly isExact: boolean;
  readonly #prior: number;
  readonly #certain: Set<Spot>;
  readonly #turns: readonly Turn[];
  readonly #layers: Map<number, Node>[];
  readonly #root: Node;

  /** No group may be empty. */
  constructor(groups: readonly Group[], prior: number) {
    this.#prior = prior;
    this.#certain = new Set(groups.filter((group) => group.length === 1).map(([spot]) => spot!));
    const { turns, skipped } = planSweep(
      groups.filter((group) => !group.some((spot) => this.#certain.has(spot))),
    );
    this.#turns = turns;
    this.#layers = turns.map(() => new Map());
    this.#root = this.#node(0, 0);
    this.#findChances();
    this.weight = this.#root.weight;
    for (const spot of this.#certain) {
      this.chances.set(spot, 1);
      this.weight *= prior;
    }
    for (const group of skipped) this.weight *= this.#estimate(group);
    this.isExact = skipped.length === 0;
  }

  /** Draws one layout, writing 1 or 0 to each spot in `chances`. */
  sample(random: Random, pits: Uint8Array): void {
    for (const spot of this.#certain) pits[spot] = 1;
    let node = this.#root;
    for (const { spot } of this.#turns) {
      const isPit = random.float() < node.pitChance;
      pits[spot] = isPit ? 1 : 0;
      node = isPit ? node.ifPit! : node.ifClear!;
    }
  }

  #node(depth: number, unexplained: number): Node {
    const turn = this.#turns[depth];
    if (!turn) return { weight: 1, pitChance: 0, traffic: 0 };
    let node = this.#layers[depth]!.get(unexplained);
    if (node) return node;
    const open = unexplained | turn.opens;
    const ifPit = this.#node(depth + 1, open & ~turn.explains);
    const ifClear = open & turn.closes ? undefined : this.#node(depth + 1, open);
    const pitWeight = this.#prior * ifPit.weight;
    const weight = pitWeight + (1 - this.#prior) * (ifClear?.weight ?? 0);
    node = { weight, pitChance: pitWeight / weight, ifPit, ifClear, traffic: 0 };
    this.#layers[depth]!.set(unexplained, node);
    return node;
  }

  #findChances(): void {
    this.#root.traffic = 1;
    this.#turns.forEach(({ spot }, depth) => {
      let chance = 0;
      for (const { traffic, pitChance, ifPit, ifClear } of this.#layers[depth]!.values()) {
        chance += traffic * pitChance;
        ifPit!.traffic += traffic * pitChance;
        if (ifClear) ifClear.traffic += traffic * (1 - pitChance);
      }
      this.chances.set(spot, chance);
    });
  }

  /** Bayes' rule for one more breeze, as if its spots were independent. Returns its chance. */
  #estimate(group: Group): number {
    const explained = 1 - group.reduce((none, spot) => none * (1 - this.chances.get(spot)!), 1);
    for (const spot of group) this.chances.set(spot, this.chances.get(spot)! / explained);
    return explained;
  }
}
