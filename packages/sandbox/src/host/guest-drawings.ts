import type { Mark } from '@robotwar/core';
import { replayed, type Sketch } from '@robotwar/core/internal/support';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import { Order } from '../protocol/mailbox.ts';
import type { Machine } from './machine.ts';

/** Runs a guest's drawings on fuel of their own, and undoes all that they did to the guest. */
export class GuestDrawings {
  #fuel = 0;
  #isDrawing = false;

  /** Call it at the start of each turn. */
  renew(): void {
    this.#fuel = SANDBOX_LIMITS.fuelToDraw;
  }

  /** The drawing that the guest has just offered. Throws if it breaks a limit. */
  take(machine: Machine): Iterable<Mark> {
    const sketch = (): Iterable<Mark> =>
      replayed(JSON.parse(machine.order(Order.draw, '')!) as Sketch);
    // One inside another is undone with it.
    if (this.#isDrawing) return sketch();
    if (this.#fuel <= 0) throw new Error('the drawings of this turn did too much work');
    this.#isDrawing = true;
    const undo = machine.beginAside(this.#fuel);
    try {
      return sketch();
    } finally {
      this.#fuel = machine.fuel;
      this.#isDrawing = false;
      undo();
    }
  }
}
