import { replayLines } from '@robotwar/core/internal/replay';
import { Focus, Recording, Timeline } from '@robotwar/core/internal/viewing';
import { prefersReducedMotion } from 'svelte/motion';
import { download } from '../../platform/download.ts';
import { notices } from '../../platform/notices.svelte.ts';
import { gentleBatchesOf } from '../../workers/batches.ts';
import { Scene } from './scene.ts';
import { partsOf, type BattleSource } from '../../workers/battle-source.ts';

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60, 240] as const;
const STEPPED_MS = 450;

/** Plays a battle like a video, while it is still being recorded. */
class Player {
  timeline: Timeline | undefined = $state.raw();
  /** What the latest move of the playhead showed. Each move makes a new one, for views to follow. */
  scene: Scene | undefined = $state.raw();
  recorded = $state.raw({ steps: 0, kills: 0, isWhole: false });
  isPlaying = $state(true);
  speed: number = $state(2);
  focus = $state.raw(new Focus());
  /** The time of the frame to paint. It stands still when nothing moves. */
  clock = $state(0);
  #source: BattleSource | undefined;
  #cancel = new AbortController();
  #recordingDone = Promise.resolve();
  #nextStepAt = 0;

  load(source: BattleSource | undefined): void {
    if (source === this.#source) return;
    this.#source = source;
    this.#cancel.abort();
    this.#cancel = new AbortController();
    this.timeline = this.scene = undefined;
    this.focus = this.focus.select(undefined);
    if (source) this.#recordingDone = this.#record(source, this.#cancel.signal);
  }

  /** Called for every frame of the screen. */
  frame(now: number): void {
    const { timeline, scene } = this;
    if (!timeline || !scene) return;
    if (this.isPlaying && now >= this.#nextStepAt) {
      const stepMs = 1000 / this.speed;
      // After a long wait, as in a hidden tab, it carries on instead of catching up.
      const late = now - this.#nextStepAt > 100 ? 0 : now - this.#nextStepAt;
      const steps = 1 + Math.floor(late / stepMs);
      const { step } = timeline.state;
      if (this.recorded.isWhole || step + steps < this.recorded.steps) {
        this.#nextStepAt = now - late + steps * stepMs;
        this.#show(() => timeline.seekStep(step + steps), Math.min(stepMs, 2 * STEPPED_MS));
        if (timeline.isAtEnd) this.isPlaying = false;
      }
    }
    if (this.clock <= this.scene!.endsAt) this.clock = now;
  }

  toggle(): void {
    if (!this.isPlaying && this.timeline?.isAtEnd) this.seekStep(0);
    this.isPlaying = !this.isPlaying;
  }

  changeSpeed(by: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.findIndex((speed) => speed === this.speed) + by] ?? this.speed;
  }

  /** Pauses and moves the playhead. */
  go(move: `${'next' | 'previous'}${'Step' | 'Turn' | 'Kill'}`): void {
    this.isPlaying = false;
    this.#show((timeline) => timeline[move](), STEPPED_MS);
  }

  seekStep(step: number): void {
    this.isPlaying = false;
    this.#show((timeline) => timeline.seekStep(step), 0);
  }

  async saveReplay(): Promise<void> {
    const recording = this.timeline?.recording;
    if (!recording) return;
    await this.#recordingDone;
    const parts: Blob[] = [];
    for await (const lines of gentleBatchesOf(replayLines(recording))) {
      parts.push(new Blob([lines.join('')]));
    }
    download(`battle-${recording.header.seed}.jsonl`, parts);
  }

  #show(move: (timeline: Timeline) => unknown, ms: number): void {
    if (!this.timeline) return;
    move(this.timeline);
    this.scene = new Scene(this.timeline, prefersReducedMotion.current ? 0 : ms, this.scene);
  }

  async #record(source: BattleSource, signal: AbortSignal): Promise<void> {
    let recording: Recording | undefined;
    try {
      for await (const part of partsOf(source, signal)) {
        if (signal.aborted) return;
        if (!Array.isArray(part)) recording = new Recording(part);
        else for (const event of part) recording!.append(event);
        this.#publish(recording!);
        if (recording!.status !== 'full') continue;
        notices.tell(`This battle is too long to keep: it stops at step ${recording!.steps}.`);
        break;
      }
    } catch (problem) {
      notices.complain(problem);
    }
    recording?.close();
    if (recording && !signal.aborted) this.#publish(recording);
  }

  #publish(recording: Recording): void {
    const { steps, kills, status } = recording;
    this.recorded = { steps, kills: kills.length, isWhole: status !== 'recording' };
    // The start can be shown once every robot has been placed.
    if (this.timeline || (steps === 0 && status === 'recording')) return;
    this.timeline = new Timeline(recording);
    this.seekStep(0);
    this.isPlaying = true;
    this.#nextStepAt = performance.now() + STEPPED_MS;
  }
}

export const player = new Player();
