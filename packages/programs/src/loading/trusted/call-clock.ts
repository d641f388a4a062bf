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
/** The call of top-level code, or of a timer's. */
const OUTSIDE = 'outside';

interface Call {
  readonly id: string;
  readonly began: number;
  seconds: number;
  cpuBefore?: NodeJS.CpuUsage;
  failure?: Error;
}

/** By the CPU time of all threads, which stands still in a pause, unless the clock says less. */
function secondsOf(call: Call): number {
  const elapsed = (performance.now() - call.began) / 1000;
  if (elapsed > SLOW_SECONDS) slowCalls.onSlow?.();
  if (elapsed < BRIEF_SECONDS) return elapsed;
  const { user, system } = process.cpuUsage((call.cpuBefore ??= process.cpuUsage()));
  return Math.min(elapsed, BRIEF_SECONDS + (user + system) / 1e6);
}

/**
 * Times the calls of one trusted file from its checkpoints, and breaks off one that does not end.
 * The result tells how many checkpoints may pass before it is called again.
 */
export function callClock(Timeout: new (message: string) => Error, timeout?: number): () => number {
  const limits = timeout ? { call: timeout, load: 5 * timeout } : DEFAULT_SECONDS;
  let call: Call = { id: '', began: 0, seconds: 0 };
  let longestEnded = 0;
  let hasHung = false;

  function begin(id: string): void {
    if (call.failure) hasHung = true;
    else if (call.id !== OUTSIDE) longestEnded = Math.max(longestEnded, call.seconds);
    call = { id, began: performance.now(), seconds: 0 };
    // Code outside any turn has ended by the time the event loop turns.
    if (id === OUTSIDE) setImmediate(() => call.id === id && begin('')).unref();
  }

  return () => {
    const controls = activeControls();
    const robot = controls instanceof Combatant ? controls : undefined;
    const turn = robot && `${robot.battleId} ${robot.step} ${robot.index}`;
    const id = turn ?? (running.speaker ? `${running.calls}` : OUTSIDE);
    if (id !== call.id) begin(id);
    call.seconds = secondsOf(call);
    // A file that has hung once will again, so it is not waited for as long.
    const patience = hasHung ? Math.max(SLOW_SECONDS, 4 * longestEnded) : Infinity;
    if (call.seconds < (id === OUTSIDE ? limits.load : Math.min(limits.call, patience)))
      return STRIDE;
    if (call.failure) throw call.failure;
    const rest = robot ? ' It stands still for the rest of the battle.' : '';
    call.failure = new Timeout(
      `it ran too long without an answer: is there an endless loop?${rest}`,
    );
    robot?.halt(call.failure);
    throw call.failure;
  };
}
