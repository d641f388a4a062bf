import { Focus, Timeline, type Recording } from '@robotwar/core/internal/viewing';
import { prefersReducedMotion } from 'svelte/motion';
import type { Keys } from '../../platform/input.ts';
import { Scene } from './scene.ts';

type PlayheadMove = `${'next' | 'previous'}${'Step' | 'Turn' | 'Kill'}`;

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60, 240];
const STEPPED_MS = 450;
/** After a longer wait, as in a hidden tab, it carries on instead of catching up. */
const LONGEST_CATCH_UP_MS = 100;

/** Plays a recording like a video, even while it still grows. */
export class Playback {
  /** What the latest move of the playhead showed. Each move makes a new one, for views to follow. */
  scene: Scene | undefined = $state.raw();
  recorded = $state.raw({ steps: 0, kills: 0, isWhole: false });
  isPlaying = $state(false);
  speed: number = $state(2);
  focus = $state.raw(new Focus());
  /** The time of the frame to paint. It stands still when nothing moves. */
  clock = $state(0);
  /** Why the playhead has not moved as it was asked to. */
  refusal: string | undefined = $state();
  readonly result = $derived(
    this.recorded.isWhole && this.scene?.timeline.isAtEnd
      ? this.scene.timeline.state.result()
      : undefined,
  );
  /** The terminal's keys for moving through a battle and for looking at it. */
  readonly keys: Keys = {
    'Play or pause': { ' ': () => this.toggle() },
    'Slower, faster': { '-': () => this.#changeSpeed(-1), '+': () => this.#changeSpeed(1) },
    'A step back, on': {
      ArrowLeft: () => this.go('previousStep'),
      ArrowRight: () => this.go('nextStep'),
    },
    'A turn back, on': { ',': () => this.go('previousTurn'), '.': () => this.go('nextTurn') },
    'Previous, next kill': { p: () => this.go('previousKill'), n: () => this.go('nextKill') },
    'The start, the end': { Home: () => this.seek(0), End: () => this.seek(Infinity) },
    'Select a robot': { '[': () => this.#selectNext(-1), ']': () => this.#selectNext(1) },
    'Select none': { Escape: () => this.select() },
    'Look through its eyes': { e: () => (this.focus = this.focus.toggle('isThroughEyes')) },
  };
  #nextStepAt = 0;

  /** Shows a recording, paused at a step and with a robot selected. */
  open(recording: Recording, step = 0, robot?: number): void {
    this.measure(recording);
    this.scene = new Scene(new Timeline(recording), 0);
    this.select(robot);
    this.seek(step);
    this.#nextStepAt = performance.now() + STEPPED_MS;
  }

  /** Takes note of how far a recording has got. */
  measure({ steps, kills, status }: Recording): void {
    this.recorded = { steps, kills: kills.length, isWhole: status !== 'recording' };
  }

  /** To be run as an effect: asks for the screen's frames as long as something moves. */
  animate(): (() => void) | undefined {
    if (!this.scene || (!this.isPlaying && this.clock > this.scene.endsAt)) return undefined;
    const frame = (): void => {
      this.#frame(performance.now());
      request = requestAnimationFrame(frame);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }

  toggle(): void {
    if (!this.isPlaying && this.scene?.timeline.isAtEnd) this.seek(0);
    this.isPlaying = !this.isPlaying;
  }

  #selectNext(by: 1 | -1): void {
    this.focus = this.focus.selectNext(by, [...(this.scene?.robots.keys() ?? [])]);
  }

  #changeSpeed(by: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }

  /** Pauses and moves the playhead. */
  go(move: PlayheadMove): void {
    this.isPlaying = false;
    if (this.#show((timeline) => timeline[move](), STEPPED_MS) !== false) return;
    if (move === 'previousKill') this.refusal = 'There is no earlier kill.';
    else this.refusal = `There is no later kill${this.recorded.isWhole ? '' : ' so far'}.`;
  }

  seek(step: number): void {
    this.isPlaying = false;
    this.#show((timeline) => timeline.seekStep(step), 0);
  }

  /** Pauses just after an event, with its robot selected. */
  seekEvent(index: number, robot: number): void {
    this.isPlaying = false;
    this.select(robot);
    this.#show((timeline) => timeline.seek(index + 1), STEPPED_MS);
  }

  select(robot?: number): void {
    this.focus = this.focus.select(robot);
  }

  toggleRobot(robot: number): void {
    this.select(robot === this.focus.robot ? undefined : robot);
  }

  #frame(now: number): void {
    if (!this.scene) return;
    const { timeline } = this.scene;
    if (this.isPlaying && now >= this.#nextStepAt) {
      const stepMs = 1000 / this.speed;
      const late = now - this.#nextStepAt > LONGEST_CATCH_UP_MS ? 0 : now - this.#nextStepAt;
      const steps = 1 + Math.floor(late / stepMs);
      const { step } = timeline.state;
      if (this.recorded.isWhole || step + steps < this.recorded.steps) {
        this.#nextStepAt = now - late + steps * stepMs;
        this.#show(() => timeline.seekStep(step + steps), Math.min(stepMs, 2 * STEPPED_MS));
        if (timeline.isAtEnd) this.isPlaying = false;
      }
    }
    if (this.clock <= this.scene.endsAt) this.clock = now;
  }

  /** Returns what the move returned. */
  #show(move: (timeline: Timeline) => unknown, ms: number): unknown {
    if (!this.scene) return undefined;
    const answer = move(this.scene.timeline);
    this.refusal = undefined;
    this.scene = new Scene(this.scene.timeline, prefersReducedMotion.current ? 0 : ms, this.scene);
    return answer;
  }
}
