import type { Action, Percept } from '../game/actions.ts';
import { Agent } from './agent.ts';
import type { Cell } from '../game/geometry.ts';
import { Knowledge } from '../inference/knowledge.ts';

/** Actions to play in a row, unless a new cell is entered on the way. */
export interface Plan {
  readonly actions: readonly Action[];
  /** The cell that it is about. */
  readonly target: Cell;
  readonly why: string;
}

/** An agent that keeps track of what it knows, and makes a new plan when it has news. */
export abstract class PlanningAgent extends Agent {
  #knowledge: Knowledge | undefined;
  #lastAction: Action = 'forward';
  #actionsLeft: Action[] = [];
  #visitsWhenPlanned = 0;

  protected abstract plan(knowledge: Knowledge): Plan;

  override initialize(): void {
    this.#knowledge = undefined;
    this.#actionsLeft = [];
  }

  process(percept: Percept): Action {
    if (this.#knowledge) this.#knowledge.record(this.#lastAction, percept);
    else this.#knowledge = new Knowledge(this.rules.name, percept, this.size);
    const visits = this.#knowledge.visits.length;
    if (this.#actionsLeft.length === 0 || visits > this.#visitsWhenPlanned) {
      const { actions, why } = this.plan(this.#knowledge);
      this.say(why);
      this.#actionsLeft = [...actions];
      this.#visitsWhenPlanned = visits;
    }
    this.#lastAction = this.#actionsLeft.shift()!;
    return this.#lastAction;
  }
}
