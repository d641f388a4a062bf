/** Faults with one cause at one line. */
export interface FaultGroup<Game> {
  /** In the words of the first. Others may differ in their numbers. */
  readonly cause: string;
  /** Such as "Mine.ts:12". */
  readonly place: string | null;
  count: number;
  /** The first game with such a fault, and the step or move in it. */
  readonly game: Game;
  readonly at: number;
}

const MOST_GROUPS = 20;
const OTHERS = 'other causes';

/** A fault's message ends with its place. */
export function splitFault(message: string): { cause: string; place: string | null } {
  const [, cause = message, place = null] =
    /^(.*) \(((?:[^()]|\([^()]*\))+(?::\d+|\.(?:cpp|cc|java)))\)$/s.exec(message) ?? [];
  return { cause, place };
}

export class FaultGroups<Game> {
  readonly #groups = new Map<string, FaultGroup<Game>>();

  add(message: string, game: Game, at: number): void {
    let fault = splitFault(message);
    let key = `${fault.place} ${fault.cause.replace(/-?\d+(\.\d+)?/g, '0')}`;
    if (!this.#groups.has(key) && this.#groups.size >= MOST_GROUPS) {
      fault = { cause: (key = OTHERS), place: null };
    }
    const group = this.#groups.get(key) ?? { ...fault, count: 0, game, at };
    group.count++;
    this.#groups.set(key, group);
  }

  /** The commonest first. */
  get all(): FaultGroup<Game>[] {
    return [...this.#groups.values()].sort((a, b) => b.count - a.count);
  }
}
