import type { BattleRecord } from '@robotwar/core';
import { Timeline } from '@robotwar/core/internal/viewing';
import { redraw } from '../ui/screen.ts';
import { Ticker } from '../ui/ticker.ts';
import { Recorder } from './recorder.ts';

const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];
const PROGRESS_MS = 250;

type Move = `${'next' | 'previous'}${'Step' | 'Turn' | 'Kill'}` | 'nextFinding';

/** It goes once the step that it needs is recorded. */
type Seek = { needed(): number; go(): void };

/** Plays one battle like a video. A seek past what is recorded waits, without holding up keys. */
export class Playback {
  readonly recording: Recorder;
  readonly timeline: Timeline;
  readonly ticker: Ticker;
  /** Whether the playhead last moved by a turn. */
  isByTurn = false;
  /** A seek that waits for the recorder. */
  waiting: Seek | undefined;
  #reportedAt = 0;

  constructor(record: BattleRecord, speed: number) {
    this.recording = new Recorder(record, () => this.#onRecorded());
    this.timeline = new Timeline(this.recording);
    this.ticker = new Ticker(SPEEDS, speed, (steps) => {
      if (!this.waiting) this.goToStep(this.timeline.state.step + steps);
    });
    this.goToStep(0);
    this.ticker.start();
  }

  /** The battle's last step; while that is unknown, the step at which time is up. */
  get lastStep(): number {
    const { steps, header } = this.recording;
    return this.recording.isRecording ? Math.max(steps, header.scenario.steps) : steps;
  }

  togglePlay(): void {
    if (this.ticker.isRunning) return this.ticker.stop();
    if (this.timeline.isAtEnd) this.timeline.seekStep(0);
    this.waiting = undefined;
    this.isByTurn = false;
    this.ticker.start();
  }

  /** `Infinity` is the end. Play goes on from there. */
  goToStep(step: number): void {
    this.#seek({ needed: () => step, go: () => this.timeline.seekStep(step) });
  }

  /** Pauses, and moves. `onNone` is called if there is no such kill. */
  move(move: Move, onNone?: () => void): void {
    const { recording, timeline } = this;
    const needed = (): number => {
      if (move.startsWith('previous')) return -1;
      if (move === 'nextFinding') return Infinity;
      if (move !== 'nextKill') return timeline.state.step + 1;
      return recording.kills.find(({ index }) => index >= timeline.position)?.step ?? Infinity;
    };
    this.ticker.stop();
    this.#seek({ needed, go: () => timeline[move]() || onNone?.() });
    this.isByTurn = /Turn|Finding/.test(move);
  }

  stop(): void {
    this.ticker.stop();
    this.recording.close();
  }

  #seek(seek: Seek): void {
    this.isByTurn = false;
    this.waiting = seek;
    this.#seekIfReady();
  }

  #seekIfReady(): boolean {
    const seek = this.waiting;
    if (!seek || !this.recording.has(seek.needed())) return false;
    this.waiting = undefined;
    seek.go();
    if (this.timeline.isAtEnd) this.ticker.stop();
    return true;
  }

  #onRecorded(): void {
    const isDue = performance.now() - this.#reportedAt > PROGRESS_MS || !this.recording.isRecording;
    if (!this.#seekIfReady() && !isDue) return;
    this.#reportedAt = performance.now();
    redraw();
  }
}
