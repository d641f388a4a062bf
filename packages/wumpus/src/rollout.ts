import { isBreezy, type ImaginedCave } from './imagined-cave.ts';
import { spotCount, STEPS, type Pose, type Spot } from './spots.ts';
import type { Survey } from './survey.ts';

// What a rollout knows of a spot.
const QUEUED = 1;
const SUSPECT = 2;

/** Plays on in an imagined cave, without further risk, and counts the cells that open up. */
export class Rollout {
  readonly #survey: Survey;
  readonly #initialMarks: Uint8Array;
  readonly #marks: Uint8Array;
  readonly #withoutPit: readonly Spot[];
  #stenches: Spot[] = [];
  #wumpusIsAlive = true;
  /** Whether the last rollout needed the arrow after its first step. */
  usedArrow = false;

  constructor(survey: Survey) {
    const { clues } = survey.posterior;
    this.#survey = survey;
    this.#initialMarks = clues.visited.map((visited) => visited * QUEUED);
    this.#marks = new Uint8Array(spotCount(clues.extent));
    this.#withoutPit = survey.frontier.filter((spot) => clues.hasNoPit[spot]);
    for (const spot of clues.wumpusSpots) this.#initialMarks[spot]! |= SUSPECT;
    for (const spot of this.#withoutPit) this.#initialMarks[spot]! |= QUEUED;
  }

  /** The cells visited after stepping into `arrival`, perhaps behind an arrow; -1 for death. */
  cellsOpened(cave: ImaginedCave, arrival: Pose, shootsFirst: boolean, limit: number): number {
    const { arrows, wumpusIsAlive } = this.#survey.knowledge;
    const first = arrival >> 2;
    this.#marks.set(this.#initialMarks);
    this.#stenches = [];
    this.#wumpusIsAlive = wumpusIsAlive;
    this.usedArrow = false;
    if (shootsFirst) {
      for (let spot = first; cave.inside[spot]; spot += STEPS[arrival & 3]!)
        this.#shoot(cave, spot);
    }
    if (cave.pits[first] || (this.#wumpusIsAlive && cave.wumpus === first)) return -1;
    this.#marks[first] = QUEUED;

    let opened = 0;
    let waiting = [first, ...this.#withoutPit.filter((spot) => spot !== first)];
    while (waiting.length > 0 && opened < limit) {
      const openedBefore = opened;
      const guarded: Spot[] = [];
      for (const spot of waiting) {
        if (!cave.inside[spot] || opened >= limit) continue;
        if (this.#mayHoldWumpus(spot)) guarded.push(spot);
        else opened += this.#visit(cave, spot, waiting);
      }
      if (opened === openedBefore && guarded[0] !== undefined) {
        if (arrows === 0 || shootsFirst || this.usedArrow) break;
        this.usedArrow = true;
        this.#shoot(cave, guarded[0]);
      }
      waiting = guarded;
    }
    return opened;
  }

  #shoot(cave: ImaginedCave, spot: Spot): void {
    this.#marks[spot]! &= ~SUSPECT;
    if (spot === cave.wumpus) this.#wumpusIsAlive = false;
  }

  #mayHoldWumpus(spot: Spot): boolean {
    return (
      this.#wumpusIsAlive &&
      (this.#marks[spot]! & SUSPECT) !== 0 &&
      this.#stenches.every((stench) => STEPS.includes(stench - spot))
    );
  }

  #visit(cave: ImaginedCave, spot: Spot, waiting: Spot[]): 1 {
    const marks = this.#marks;
    const stinks = STEPS.includes(cave.wumpus - spot);
    const isCalm = !isBreezy(cave, spot);
    if (stinks) this.#stenches.push(spot);
    for (const step of STEPS) {
      const next = spot + step;
      if (!stinks) marks[next]! &= ~SUSPECT;
      if (!isCalm || marks[next]! & QUEUED) continue;
      marks[next]! |= QUEUED;
      waiting.push(next);
    }
    return 1;
  }
}
