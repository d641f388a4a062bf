import type { Point } from '@robotwar/core';
import type { RobotState } from '@robotwar/core/internal/replay';
import {
  trackedRobots,
  type Incident,
  type Recording,
  type StepSummary,
  type Timeline,
} from '@robotwar/core/internal/viewing';
import { badgesOf, type Badge } from '../../field/looks.ts';

export const BURST_MS = 700;
/** The share of a scene that its beats take. Then it rests, to show the outcome. */
const ACTION = 0.8;
const MOST_BURSTS = 60;

interface Burst extends Incident {
  readonly kind: 'kill' | 'upgrade';
  readonly startsAt: number;
}

export interface ShownRobot extends RobotState {
  /** The type whose picture it has. One of the 2025 edition keeps its first, whatever it holds. */
  readonly picture: string;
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
  readonly recording: Recording;
  readonly badges: readonly Badge[];
  readonly position: number;
  readonly step: number;
  readonly robots: readonly ShownRobot[];
  /** The robots that carry a tracker. */
  readonly tracked: readonly number[];
  readonly queue: readonly number[];
  readonly summary: StepSummary;
  /** This scene's bursts and those of earlier ones that are still fading. */
  readonly bursts: readonly Burst[];
  readonly endsAt: number;
  readonly #startsAt = performance.now();
  readonly #ms: number;
  /** The beats in which something is fired or moves, in order. */
  readonly #beats: readonly number[];
  /** Robots slide only from where the scene before showed them, not after skipped steps. */
  readonly #follows: boolean;

  /** With 0 for `ms` nothing is animated. */
  constructor(
    readonly timeline: Timeline,
    ms: number,
    before?: Scene,
  ) {
    const { state, position, recording } = timeline;
    this.recording = recording;
    this.badges = before?.badges ?? badgesOf(recording.lineup?.teams);
    this.position = position;
    this.step = state.step;
    this.robots = state.robots.map((robot, index) => ({
      ...robot,
      picture: robot.loadout ? state.header.scenario.robots[index]!.type : robot.type,
    }));
    this.tracked = trackedRobots(state);
    this.queue = [...state.queue];
    this.#ms = before !== undefined && before.position < position ? ms : 0;
    this.#follows = this.#ms > 0 && before!.position >= recording.stepStarts[state.step]!;
    this.summary = timeline.stepSummary(this.#follows ? before!.position : 0);

    const { shots, moves, blocked, kills, upgrades } = this.summary;
    const beats = new Set([...shots, ...moves.values(), ...blocked].map(({ beat }) => beat));
    this.#beats = beats.size > 0 ? [...beats].sort((a, b) => a - b) : [0];

    const burstsOf = (kind: Burst['kind'], incidents: readonly Incident[]): Burst[] =>
      incidents.map((at) => ({
        ...at,
        kind,
        startsAt: this.#startsAt + this.#spanOf(at.beat)[1] * ms,
      }));
    const bursts: Burst[] = [
      ...(before?.bursts ?? []).filter((burst) => burst.startsAt + BURST_MS > this.#startsAt),
      ...burstsOf('kill', kills),
      ...burstsOf('upgrade', upgrades),
    ];
    this.bursts = this.#ms > 0 ? bursts.slice(-MOST_BURSTS) : [];
    this.endsAt = this.#startsAt + this.#ms + (this.bursts.length > 0 ? BURST_MS : 0);
  }

  /** How far a beat has played, from 0 to 1. Without a beat, the first. */
  progressAt(time: number, beat = this.#beats[0]!): number {
    return this.#ms === 0 ? 1 : phase((time - this.#startsAt) / this.#ms, ...this.#spanOf(beat));
  }

  placeOf(robot: number, time: number): Point {
    const move = this.#follows && this.summary.moves.get(robot);
    if (!move) return this.robots[robot]!;
    return between(move.from, move.to, 1 - (1 - this.progressAt(time, move.beat)) ** 2);
  }

  /** The shares of the scene at which a beat starts and ends. */
  #spanOf(beat: number): [number, number] {
    const place = this.#beats.slice(1).filter((each) => each <= beat).length;
    const length = ACTION / this.#beats.length;
    return [place * length, (place + 1) * length];
  }
}
