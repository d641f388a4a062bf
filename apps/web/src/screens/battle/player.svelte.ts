import { Focus, Recording, Timeline } from '@robotwar/core/internal/viewing';
import { prefersReducedMotion } from 'svelte/motion';
import { download } from '../../platform/download.ts';
import { messageOf, notices } from '../../platform/notices.svelte.ts';
import { gentleBatchesOf } from '../../workers/batches.ts';
import { Scene } from './scene.ts';
import { partsOf, type BattleSource } from '../../workers/battle-source.ts';

import type { ExternalBattle } from '../../workspace/session.ts';

/** One battle on its way into a recording. */
interface Take {
  readonly source: BattleSource;
  readonly stop: ExternalBattle['focus'];
  readonly cancel: AbortController;
  recording?: Recording;
  done?: Promise<void>;
  isBeingSaved?: boolean;
}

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
  /** Why the battle cannot be shown. */
  failure: string | undefined = $state();
  #take: Take | undefined;
  #nextStepAt = 0;

  load(source: BattleSource | undefined, stop?: Take['stop']): void {
    if (source === this.#take?.source) return;
    if (!this.#take?.isBeingSaved) this.#take?.cancel.abort();
    notices.settle('battle');
    this.timeline = this.scene = this.failure = undefined;
    this.focus = this.focus.select(undefined);
    this.#take = source && { source, stop, cancel: new AbortController() };
    if (this.#take) this.#take.done = this.#record(this.#take);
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
    const take = this.#take;
    if (!take || take.isBeingSaved) return;
    take.isBeingSaved = true;
    if (!this.recorded.isWhole)
      notices.tell('The replay is saved as soon as the battle has been played to its end.');
    await take.done;
    take.isBeingSaved = false;
    const { recording } = take;
    if (!recording) return;
    if (recording.status === 'full') {
      notices.complain(
        `The saved replay stops at step ${recording.steps}, since the page can keep no more. The robotwar command saves a battle of any length.`,
      );
    }
    const format = await import('../../documents/replay-file.ts').catch(() => undefined);
    if (!format) return notices.complain('The replay cannot be saved now. Check your connection.');
    const parts: Blob[] = [];
    for await (const lines of gentleBatchesOf(format.replayLines(recording))) {
      parts.push(new Blob([lines.join('')]));
    }
    download(`battle-${recording.header.seed}.jsonl`, parts);
  }

  #show(move: (timeline: Timeline) => unknown, ms: number): void {
    if (!this.timeline) return;
    move(this.timeline);
    this.scene = new Scene(this.timeline, prefersReducedMotion.current ? 0 : ms, this.scene);
  }

  /** Goes on after another battle is loaded, if it is being saved. */
  async #record(take: Take): Promise<void> {
    try {
      for await (const part of partsOf(take.source, take.cancel.signal)) {
        if (take.cancel.signal.aborted) return;
        if (!Array.isArray(part)) take.recording = new Recording(part);
        else for (const event of part) take.recording!.append(event);
        this.#publish(take);
        if (take.recording!.status !== 'full') continue;
        notices.tell(`This battle is too long to keep: it stops at step ${take.recording!.steps}.`);
        break;
      }
      take.recording?.close();
      this.#publish(take);
    } catch (problem) {
      take.recording = undefined;
      if (take !== this.#take) return notices.complain(problem);
      this.timeline = this.scene = undefined;
      this.failure = messageOf(problem);
    }
  }

  #publish(take: Take): void {
    const { recording, stop } = take;
    if (take !== this.#take || !recording) return;
    const { steps, kills, status } = recording;
    this.recorded = { steps, kills: kills.length, isWhole: status !== 'recording' };
    // A step can be shown once the next has begun.
    if (this.timeline || (steps <= (stop?.step ?? 0) && status === 'recording')) return;
    this.timeline = new Timeline(recording);
    this.focus = this.focus.select(stop?.robot);
    this.seekStep(stop?.step ?? 0);
    this.isPlaying = !stop?.step;
    this.#nextStepAt = performance.now() + STEPPED_MS;
  }
}

export const player = new Player();
