/** CPU time is read no more often, since a reading costs as much as many answers. */
const SECONDS_BETWEEN_READINGS = 0.05;
/** A waiting thread wakes far more often. A longer gap means that it was paused or starved. */
const LONGEST_GAP = 0.25;
/** A program that does no work is awaited this many times as long as one may work. */
const PATIENCE = 3;
/** One that gets a twentieth of a core is never cut off by the clock. */
const SLOWEST_SHARE = 20;

/** What ended an answer: too much CPU time, or a long wait in which the program hardly worked. */
export type Overrun = 'work' | 'clock';

/** Counts the work of one process, so that neither load nor a pause counts against it. */
export class WorkMeter {
  #waited = 0;
  #cpu = 0;
  #readAt = -Infinity;

  constructor(
    /** Where the system tells no CPU time, the time spent waiting for answers stands for it. */
    private readonly readCpu: (() => number) | undefined,
    private readonly now = (): number => performance.now() / 1000,
  ) {}

  /** The work so far, which may be a moment old. */
  get seconds(): number {
    return this.now() - this.#readAt < SECONDS_BETWEEN_READINGS ? this.#cpu : this.read();
  }

  read(): number {
    this.#readAt = this.now();
    return (this.#cpu = this.readCpu?.() ?? this.#waited);
  }

  /** Starts to time an answer. Call the result each time the waiting thread wakes. */
  time(limit: number): () => Overrun | undefined {
    const workedBefore = this.seconds;
    const waitedBefore = this.#waited;
    let wokeAt = this.now();
    return () => {
      const now = this.now();
      this.#waited += Math.min(now - wokeAt, LONGEST_GAP);
      wokeAt = now;
      const worked = this.seconds - workedBefore;
      if (worked > limit) return this.readCpu ? 'work' : 'clock';
      const patience = PATIENCE * limit + SLOWEST_SHARE * worked;
      return this.#waited - waitedBefore > patience ? 'clock' : undefined;
    };
  }
}
