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

const WORST_KEPT = 3;
const MOST_GROUPS = 20;
const OTHERS = 'other causes';

/** A fault's message ends with its place. */
export function splitFault(message: string): { cause: string; place: string | null } {
  const [, cause = message, place = null] =
    /^(.*) \(((?:[^()]|\([^()]*\))+(?::\d+|\.(?:cpp|cc|java)))\)$/s.exec(message) ?? [];
  return { cause, place };
}

/** What a measurement keeps of its games besides their scores. */
export class GameLog<Game, Shown> {
  /** The worst first. */
  readonly worst: Shown[] = [];
  /** Whether a game was cut short twice. Its player does hang, and gets no more second tries. */
  cutByClock = false;
  readonly #groups = new Map<string, FaultGroup<Game>>();

  constructor(
    private readonly byBadness: (a: Shown, b: Shown) => number,
    private readonly clockCuts: () => number = () => 0,
  ) {}

  /** A pause of the machine can look like a hang, so a game that the clock cut is played again. */
  play<Played>(playOut: () => Played): Played {
    const before = this.clockCuts();
    const game = playOut();
    const between = this.clockCuts();
    if (this.cutByClock || between === before) return game;
    const again = playOut();
    this.cutByClock = this.clockCuts() > between;
    return again;
  }

  /** Of two that are as bad, the earlier stays. */
  keepIfWorst(game: Shown): void {
    this.worst.push(game);
    this.worst.sort(this.byBadness).splice(WORST_KEPT);
  }

  addFault(message: string, game: Game, at: number): void {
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
  get faultGroups(): FaultGroup<Game>[] {
    return [...this.#groups.values()].sort((a, b) => b.count - a.count);
  }
}
