import { setImmediate } from 'node:timers/promises';
import { Battle, type BattleRecord } from '@robotwar/core';
import { Recording } from '@robotwar/core/internal/viewing';
import { guarded } from '../watchdog.ts';

const SLICE_MS = 15;

/** Records a battle ahead of the viewer, in slices short enough to leave the keys quick. */
export class Recorder extends Recording {
  /** Why the recording stopped early: a damaged replay, or a robot that never answered. */
  failure: Error | undefined;
  /** Settles when there is nothing more to record. */
  readonly finished: Promise<void>;

  constructor(record: BattleRecord, onProgress: () => void) {
    super(record.header);
    this.finished = this.#recordAll(record, onProgress);
  }

  get isRecording(): boolean {
    return this.status === 'recording';
  }

  /** Whether all of a step is there, or never will be. */
  has(step: number): boolean {
    return !this.isRecording || this.steps > step;
  }

  async #recordAll(record: BattleRecord, onProgress: () => void): Promise<void> {
    const events = record.events()[Symbol.iterator]();
    const recordSlice = (): void => {
      const deadline = performance.now() + SLICE_MS;
      while (this.isRecording && performance.now() < deadline) {
        const next = events.next();
        if (next.done) this.close();
        else this.append(next.value);
      }
    };
    for (await setImmediate(); this.isRecording; await setImmediate()) {
      try {
        if (record instanceof Battle) guarded("a robot's code", recordSlice);
        else recordSlice();
      } catch (error) {
        this.failure = error as Error;
        this.close();
      }
      onProgress();
    }
  }
}
