import type { Point } from '../../model/offsets.ts';
import { apart, sum, type Belief } from './beliefs.ts';

// Each worth is measured in chances of a kill in this turn.
/** Of each cell between it and a place where it stood, which the enemy cannot have searched yet. */
const TRAIL = { turns: 4, farEnough: 3, worth: 0.005 };
/** Of each cell between it and its last victim, who will search the cells in range of that place. */
const VICTIM = { tooNearToLeave: 6, farEnough: 13, worth: 0.07 };
/** Of a cell at the edge, which fewer looks cover. */
const WORTH_OF_EDGE = 0.025;

/** Where an enemy is unlikely to search for a robot, in one of the robot's lives. */
export class Cover {
  /** Where the robot last destroyed an enemy. */
  victim: Point | undefined;
  readonly #trail: Point[];

  constructor(start: Point) {
    this.#trail = Array.from({ length: TRAIL.turns }, () => start);
  }

  standOn(place: Point): void {
    this.#trail.shift();
    this.#trail.push(place);
  }

  worthOf(place: Belief): number {
    const fromTrail = sum(this.#trail, (stood) => Math.min(apart(place, stood), TRAIL.farEnough));
    const fromVictim = Math.min(this.victim ? apart(place, this.victim) : 0, VICTIM.farEnough);
    return (
      TRAIL.worth * fromTrail +
      VICTIM.worth * Math.max(fromVictim, VICTIM.tooNearToLeave) +
      (place.around.length < 9 ? WORTH_OF_EDGE : 0)
    );
  }
}
