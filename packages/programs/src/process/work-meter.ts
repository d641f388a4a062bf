import type { ProcessFamily } from './process-family.ts';

/** CPU time is read no more often, since a reading costs as much as many answers. */
const SECONDS_BETWEEN_READINGS = 0.05;
/** A waiting thread wakes far more often. A longer gap means that it was paused or starved. */
const LONGEST_GAP = 0.25;
/** No answer is awaited for more than this many times its limit, whatever the program does. */
const PATIENCE = 200;

/** What ended an answer: too much CPU time, or too long a wait for a program that did not work. */
export type Overrun = 'work' | 'clock';

/** Counts the time of one process, so that neither load nor a pause counts against it. */
export class WorkMeter {
  /** For how long it slept or was blocked while it owed an answer. Short naps are partly missed. */
  idleSeconds = 0;
  #waited = 0;
  #cpu = 0;
  #readAt = -Infinity;

  constructor(
    /** Without one, the time spent waiting for answers stands for CPU time. */
    private readonly family: ProcessFamily | undefined,
    private readonly now = (): number => performance.now() / 1000,
  ) {}

  /** The work so far, which may be a moment old. */
  get workSeconds(): number {
    return this.now() - this.#readAt < SECONDS_BETWEEN_READINGS ? this.#cpu : this.readWork();
  }

  readWork(): number {
    this.#readAt = this.now();
    return (this.#cpu = this.family?.cpuSeconds() ?? this.#waited);
  }

  /** Starts to time an answer. Call the result each time the waiting thread wakes. */
  time(limit: number): (hasWritten: boolean) => Overrun | undefined {
    const before = { work: this.workSeconds, idle: this.idleSeconds, waited: this.#waited };
    let waitsSince = this.now();
    let isIdle = false;
    return (hasWritten) => {
      const gap = Math.min(this.now() - waitsSince, LONGEST_GAP);
      this.#waited += gap;
      if (isIdle) this.idleSeconds += gap;
      const worked = this.workSeconds - before.work;
      // It may be idle because it has just answered. Then the next gap is next to nothing.
      isIdle = !hasWritten && this.family?.isIdle() === true;
      waitsSince = this.now();
      if (worked > limit) return this.family ? 'work' : 'clock';
      const hangs =
        this.idleSeconds - before.idle > limit || this.#waited - before.waited > PATIENCE * limit;
      return hangs ? 'clock' : undefined;
    };
  }
}
