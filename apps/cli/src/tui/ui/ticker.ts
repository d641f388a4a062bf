import { redraw } from './screen.ts';

const SHORTEST_FRAME_MS = 50;

/** The clock of a playback: it calls back with the number of steps that have come due. */
export class Ticker {
  readonly #speeds: readonly number[];
  readonly #onTick: (steps: number) => void;
  /** In steps a second. */
  speed: number;
  #timer: NodeJS.Timeout | undefined;

  /** `speeds` are those that the keys choose from, slowest first. */
  constructor(speeds: readonly number[], speed: number, onTick: (steps: number) => void) {
    this.#speeds = speeds;
    this.speed = speed;
    this.#onTick = onTick;
  }

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  /** `+` is one notch faster and `-` one slower. On many keyboards `=` is `+` without Shift. */
  pressSpeedKey(key: string): void {
    const notches = { '+': 1, '=': 1, '-': -1 }[key];
    if (notches === undefined) return;
    this.speed = this.#speeds[this.#speeds.indexOf(this.speed) + notches] ?? this.speed;
    if (this.isRunning) this.start();
  }

  start(): void {
    this.stop();
    let before = performance.now();
    let owed = 0;
    const frameMs = Math.max(SHORTEST_FRAME_MS, 1000 / this.speed);
    this.#timer = setInterval(() => {
      const now = performance.now();
      // Slow drawing skips frames, but a long stall is not made up for.
      owed += (Math.min(now - before, Math.max(frameMs, 250)) * this.speed) / 1000;
      before = now;
      const steps = Math.max(1, Math.floor(owed));
      owed = Math.max(0, owed - steps);
      this.#onTick(steps);
      redraw();
    }, frameMs);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
