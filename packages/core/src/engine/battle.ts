import { upgradePath } from './type-spec.ts';
import { BATTLE_OPTIONS, Engine, type BattleOptions } from './engine.ts';
import type { BattleEvent, BattleHeader } from '../model/events.ts';
import { EventLog } from './event-log.ts';
import { snapshotOf, type BattleSnapshot } from './snapshot.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { checkSeed } from '../support/random.ts';
import type { Scenario } from '../model/scenario.ts';
import { withStandings, type BattleResult } from '../model/standings.ts';

/** One battle, to be played a turn at a time or to its end. */
export class Battle {
  /** The scenario, seed and rules: what a replay starts with. */
  readonly header: BattleHeader;
  readonly #engine: Engine;
  readonly #listeners: ((event: BattleEvent) => void)[] = [];
  readonly #keepsDrawings: boolean;
  #hasStarted = false;
  /** What `events()` has played and not yet handed out, the next one last. */
  #unread: BattleEvent[] = [];

  constructor(scenario: Scenario, options: BattleOptions) {
    warnOfUnknownOptions('Battle', options, BATTLE_OPTIONS);
    checkSeed(options.seed);
    this.#keepsDrawings = options.marks ?? true;
    this.#engine = new Engine(scenario, options);
    const { combatants, lives } = this.#engine;
    const types = [...new Set(combatants.map((combatant) => combatant.spec))].flatMap(upgradePath);
    const finals = types.filter((type) => !type.upgrade && !type.thinks);
    const finalTypes = [...new Set(finals.map((type) => type.name))];
    const rules = {
      lives,
      ...(types.some((type) => type.thinks) && { edition: 2025 as const }),
      ...(options.lookReach !== undefined && { lookReach: options.lookReach }),
    };
    this.header = { scenario, seed: options.seed, rules, finalTypes };
  }

  get isOver(): boolean {
    return this.#hasStarted && this.#engine.isOver;
  }

  /** Who is where, and with what, after the last turn played. */
  snapshot(): BattleSnapshot {
    // Only to place the robots: the first turn starts afresh, so that no event is lost.
    if (!this.#hasStarted) this.#engine.start(this.header.seed);
    return snapshotOf(this.#engine);
  }

  /** Calls the listener with every event from now on. A turn's events come when it is over. */
  on(listener: (event: BattleEvent) => void): this {
    this.#listeners.push(listener);
    return this;
  }

  /** Plays one robot's turn and returns its events, with any that lead up to it or end the battle. */
  playTurn(): BattleEvent[] {
    if (this.#engine.log === undefined) this.#engine.keep(new EventLog(this.#keepsDrawings));
    this.#started().playTurn();
    const events = this.#engine.log!.take();
    for (const event of events) for (const listener of this.#listeners) listener(event);
    return this.#unread.length === 0 ? events : this.#unread.splice(0).reverse().concat(events);
  }

  /** Plays the battle as its events are read. A later call goes on where this one was left. */
  *events(): Generator<BattleEvent, void> {
    while (this.#unread.length > 0 || !this.isOver) {
      if (this.#unread.length > 0) yield this.#unread.pop()!;
      else this.#unread = this.playTurn().reverse();
    }
  }

  /** Plays what is left of the battle. */
  run(): BattleResult {
    this.#unread = [];
    if (this.#listeners.length === 0) {
      this.#engine.keep(undefined);
      this.#started().playToEnd();
    }
    while (!this.isOver) this.playTurn();
    const { outcome, winner, combatants } = this.#engine;
    const { seed, scenario } = this.header;
    return withStandings({ seed, ...outcome, winner: winner?.name ?? null }, scenario, combatants);
  }

  #started(): Engine {
    if (!this.#hasStarted) this.#engine.start(this.header.seed);
    this.#hasStarted = true;
    return this.#engine;
  }
}
