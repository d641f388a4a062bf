import type { BattleEvent, Point } from '@robotwar/core';
import type { RobotState } from '@robotwar/core/internal/replay';
import type { Timeline } from '@robotwar/core/internal/viewing';

export const BURST_MS = 700;
/** The share of a scene after which its shots have landed. */
export const IMPACT = 0.75;
const MOST_BURSTS = 60;

export interface Shot {
  readonly robot: number;
  readonly from: Point;
  readonly to: Point;
  readonly hit: boolean;
}

export interface Burst extends Point {
  readonly kind: 'kill' | 'upgrade';
  /** The victim, or the robot that upgrades. */
  readonly robot: number;
  readonly startsAt: number;
}

/** A moment of a battle, with what led up to it: all that a picture of it needs. */
export class Scene {
  readonly position: number;
  readonly step: number;
  readonly robots: readonly RobotState[];
  readonly queue: readonly number[];
  /** Where each robot that moved has come from. */
  readonly origins = new Map<number, Point>();
  readonly entered = new Set<number>();
  readonly shots: Shot[] = [];
  readonly bursts: Burst[] = [];
  /** These bursts and those of earlier scenes that are still fading. */
  readonly fading: readonly Burst[];
  readonly endsAt: number;
  readonly #startsAt = performance.now();
  readonly #ms: number;

  /** With 0 for `ms` nothing is animated. */
  constructor(timeline: Timeline, ms: number, before: Scene | undefined) {
    const { state, position, recording } = timeline;
    this.position = position;
    this.step = state.step;
    this.robots = state.robots.map((robot) => ({ ...robot }));
    this.queue = [...state.queue];
    this.#ms = before !== undefined && before.position < position ? ms : 0;

    const stepStart = recording.stepStarts[state.step]!;
    const follows = this.#ms > 0 && before!.position >= stepStart;
    for (const event of recording.events(follows ? before!.position : stepStart, position)) {
      this.#note(event, follows ? before : undefined);
    }
    const fading = [...(before?.fading ?? []), ...this.bursts]
      .filter(({ startsAt }) => startsAt + BURST_MS > this.#startsAt)
      .slice(-MOST_BURSTS);
    this.fading = this.#ms > 0 ? fading : [];
    this.endsAt = this.#startsAt + this.#ms + (this.fading.length > 0 ? BURST_MS : 0);
  }

  /** How far the scene has played, from 0 to 1. */
  progressAt(time: number): number {
    return this.#ms === 0 ? 1 : Math.max(0, Math.min(1, (time - this.#startsAt) / this.#ms));
  }

  #note(event: BattleEvent, before: Scene | undefined): void {
    if (!('robot' in event)) return;
    const { type, robot } = event;
    const startsAt = this.#startsAt + IMPACT * this.#ms;
    // A robot moves before it fires, once a step: so it fired from where it stands, or last stood.
    const from = this.robots[robot]!;
    if (type === 'enter') this.entered.add(robot);
    else if (type === 'move' && before && !this.entered.has(robot)) {
      this.origins.set(robot, before.robots[robot]!);
    } else if (type === 'fire') this.shots.push({ robot, from, to: event, hit: event.hit });
    else if (type === 'kill') {
      this.bursts.push({ kind: type, robot: event.victim, x: event.x, y: event.y, startsAt });
    } else if (type === 'upgrade') {
      this.bursts.push({ kind: type, robot, x: from.x, y: from.y, startsAt });
    }
  }
}
