import { redraw } from './screen.ts';

const MOST_FRAMES_A_SECOND = 16;

/** The clock of a playback: it calls back with the number of steps that have come due. */
export class Ticker {
  readonly #speeds: readonly number[];
  readonly #onTick: (steps: number) => void;
  /** In steps a second. */
  speed: number;
  #timer: NodeJS.Timeout | undefined;

  /** `speeds` are those that the keys choose from: powers of two, slowest first. */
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
    const frames = Math.min(this.speed, MOST_FRAMES_A_SECOND);
    this.#timer = setInterval(() => {
      this.#onTick(this.speed / frames);
      redraw();
    }, 1000 / frames);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
