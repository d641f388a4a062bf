import type { Point } from '@robotwar/core';
import type { RobotState } from '@robotwar/core/internal/replay';
import type { Incident, StepSummary, Timeline } from '@robotwar/core/internal/viewing';

export const BURST_MS = 700;
/** The shares of a scene after which its robots have arrived, and its shots have landed. */
export const ARRIVAL = 0.45;
export const IMPACT = 0.75;
const MOST_BURSTS = 60;

interface Burst extends Incident {
  readonly kind: 'kill' | 'upgrade';
  readonly startsAt: number;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How far `value` has gone from `start` to `end`, from 0 to 1. */
export function phase(value: number, start: number, end: number): number {
  return Math.max(0, Math.min(1, (value - start) / (end - start)));
}

/** A moment of a battle, with what led up to it: all that a picture of it needs. */
export class Scene {
  readonly position: number;
  readonly step: number;
  readonly robots: readonly RobotState[];
  readonly queue: readonly number[];
  readonly summary: StepSummary;
  /** This scene's bursts and those of earlier ones that are still fading. */
  readonly bursts: readonly Burst[];
  readonly endsAt: number;
  readonly #startsAt = performance.now();
  readonly #ms: number;
  /** Robots slide only from where the scene before showed them, not after skipped steps. */
  readonly #follows: boolean;

  /** With 0 for `ms` nothing is animated. */
  constructor(timeline: Timeline, ms: number, before: Scene | undefined) {
    const { state, position, recording } = timeline;
    this.position = position;
    this.step = state.step;
    this.robots = state.robots.map((robot) => ({ ...robot }));
    this.queue = [...state.queue];
    this.#ms = before !== undefined && before.position < position ? ms : 0;
    this.#follows = this.#ms > 0 && before!.position >= recording.stepStarts[state.step]!;
    this.summary = timeline.stepSummary(this.#follows ? before!.position : 0);

    const startsAt = this.#startsAt + IMPACT * this.#ms;
    const bursts: Burst[] = [
      ...(before?.bursts ?? []).filter((burst) => burst.startsAt + BURST_MS > this.#startsAt),
      ...this.summary.kills.map((at) => ({ ...at, kind: 'kill', startsAt }) as const),
      ...this.summary.upgrades.map((at) => ({ ...at, kind: 'upgrade', startsAt }) as const),
    ];
    this.bursts = this.#ms > 0 ? bursts.slice(-MOST_BURSTS) : [];
    this.endsAt = this.#startsAt + this.#ms + (this.bursts.length > 0 ? BURST_MS : 0);
  }

  /** How far the scene has played, from 0 to 1. */
  progressAt(time: number): number {
    return this.#ms === 0 ? 1 : phase(time - this.#startsAt, 0, this.#ms);
  }

  /** How far its robots have moved, from 0 to 1. */
  movedAt(time: number): number {
    return 1 - (1 - phase(this.progressAt(time), 0, ARRIVAL)) ** 2;
  }

  placeOf(robot: number, time: number): Point {
    const { moves, entered } = this.summary;
    const move = this.#follows && !entered.has(robot) && moves.get(robot);
    return move ? between(move.from, move.to, this.movedAt(time)) : this.robots[robot]!;
  }
}
