import type { BattleRecord } from '@robotwar/core';
import { Timeline } from '@robotwar/core/internal/viewing';
import { redraw } from '../ui/screen.ts';
import { Ticker } from '../ui/ticker.ts';
import { Recorder } from './recorder.ts';

const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];
const PROGRESS_MS = 250;

interface Seek {
  isReady(): boolean;
  go(): void;
}

/** Plays one battle like a video. A seek past what is recorded waits, without holding up keys. */
export class Playback {
  readonly recording: Recorder;
  readonly timeline: Timeline;
  readonly ticker: Ticker;
  /** Whether the playhead last moved by a turn. */
  isByTurn = false;
  #waiting: Seek | undefined;
  #reportedAt = 0;

  constructor(record: BattleRecord, speed: number) {
    this.recording = new Recorder(record, () => this.#onRecorded());
    this.timeline = new Timeline(this.recording);
    this.ticker = new Ticker(SPEEDS, speed, (steps) => {
      if (!this.isWaiting) this.goToStep(this.timeline.state.step + steps);
    });
    this.goToStep(0);
    this.ticker.start();
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  /** The battle's last step; while that is unknown, the step at which time is up. */
  get lastStep(): number {
    const { steps, header } = this.recording;
    return this.recording.isRecording ? Math.max(steps, header.scenario.steps) : steps;
  }

  togglePlay(): void {
    if (this.ticker.isRunning) return this.ticker.stop();
    if (this.timeline.isAtEnd) this.timeline.seekStep(0);
    this.#waiting = undefined;
    this.isByTurn = false;
    this.ticker.start();
  }

  /** `Infinity` is the end. Play goes on from there. */
  goToStep(step: number): void {
    this.#seek({ isReady: () => this.recording.has(step), go: () => this.timeline.seekStep(step) });
  }

  /** Pauses, and moves by one step or turn. */
  nudge(move: 'nextStep' | 'previousStep' | 'nextTurn' | 'previousTurn'): void {
    const needed = move.startsWith('next') ? this.timeline.state.step + 1 : 0;
    this.ticker.stop();
    this.#seek({ isReady: () => this.recording.has(needed), go: () => this.timeline[move]() });
    this.isByTurn = move.endsWith('Turn');
  }

  /** Pauses at a trace's next finding. */
  goToFinding(): void {
    this.ticker.stop();
    this.#seek({
      isReady: () => this.recording.has(Infinity),
      go: () => this.timeline.nextFinding(),
    });
    this.isByTurn = true;
  }

  /** Pauses at the next or previous kill. */
  goToKill(move: 'nextKill' | 'previousKill', onNone: () => void): void {
    const { recording, timeline } = this;
    const isReady = (): boolean => {
      const next = recording.kills.find(({ index }) => index >= timeline.position);
      return move === 'previousKill' || recording.has(next?.step ?? Infinity);
    };
    this.ticker.stop();
    this.#seek({ isReady, go: () => timeline[move]() || onNone() });
  }

  stop(): void {
    this.ticker.stop();
    this.recording.close();
  }

  #seek(seek: Seek): void {
    this.isByTurn = false;
    this.#waiting = seek;
    this.#seekIfReady();
  }

  #seekIfReady(): boolean {
    const seek = this.#waiting;
    if (!seek?.isReady()) return false;
    this.#waiting = undefined;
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
