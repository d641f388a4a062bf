import type { Action } from '../game/actions.ts';
import { Agent } from './agent.ts';

/** Ignores its senses: the floor that any agent should beat. */
export class RandomAgent extends Agent {
  process(): Action {
    return this.random.pick(this.rules.actions);
  }
}
