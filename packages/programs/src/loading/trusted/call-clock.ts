import { Combatant } from '@robotwar/core/internal/engine';
import { activeControls } from '@robotwar/core/internal/robot';
import { running } from '@robotwar/sandbox';
import { slowCalls } from './slow-calls.ts';

const DEFAULT_SECONDS = { call: 10, load: 15 };
/** Checkpoints between two looks at the clock. */
const STRIDE = 500;
const SLOW_SECONDS = 0.1;
/** A shorter call is not worth a reading of CPU time. */
const BRIEF_SECONDS = 0.005;

/** Times the calls of one trusted file from its checkpoints, and breaks off one that does not end. */
export class CallClock {
  /** What tells one call from the next. */
  #call = '';
  #began = 0;
  #cpuBefore: NodeJS.CpuUsage | undefined;
  #seconds = 0;
  #longestEnded = 0;
  #failure: Error | undefined;
  #hasHung = false;

  constructor(
    private readonly Timeout: new (message: string) => Error,
    private readonly timeout: number | undefined,
  ) {}

  /** Returns how many checkpoints may pass before the next check. */
  check = (): number => {
    const controls = activeControls();
    const robot = controls instanceof Combatant ? controls : undefined;
    const call = robot
      ? `${robot.battleId} ${robot.step} ${robot.index}`
      : running.speaker
        ? `${running.calls}`
        : 'outside';
    if (call !== this.#call) this.#begin(call);
    const elapsed = (performance.now() - this.#began) / 1000;
    if (elapsed > SLOW_SECONDS) slowCalls.onSlow?.();
    this.#seconds = elapsed < BRIEF_SECONDS ? elapsed : Math.min(elapsed, this.#processSeconds());
    if (this.#seconds < this.#limit) return STRIDE;
    if (this.#failure === undefined) {
      const rest = robot ? ' It stands still for the rest of the battle.' : '';
      this.#failure = new this.Timeout(
        `it ran too long without an answer: is there an endless loop?${rest}`,
      );
      robot?.halt(this.#failure);
    }
    throw this.#failure;
  };

  /** Top-level code gets longer. A file that has hung once will again, so it is not waited for as long. */
  get #limit(): number {
    const { timeout } = this;
    const { call, load } = timeout ? { call: timeout, load: 5 * timeout } : DEFAULT_SECONDS;
    if (this.#call === 'outside') return load;
    if (!this.#hasHung) return call;
    return Math.min(call, Math.max(SLOW_SECONDS, 4 * this.#longestEnded));
  }

  /** The CPU time of all threads during this call. Unlike the clock, it stands still in a pause. */
  #processSeconds(): number {
    const { user, system } = process.cpuUsage((this.#cpuBefore ??= process.cpuUsage()));
    return BRIEF_SECONDS + (user + system) / 1e6;
  }

  #begin(call: string): void {
    if (this.#failure) this.#hasHung = true;
    else if (this.#call !== 'outside')
      this.#longestEnded = Math.max(this.#longestEnded, this.#seconds);
    this.#failure = undefined;
    this.#cpuBefore = undefined;
    this.#call = call;
    this.#began = performance.now();
    // Code outside any turn, such as a timer's, has ended by the time the event loop turns.
    if (call === 'outside') setImmediate(() => this.#call === call && this.#begin('')).unref();
  }
}
