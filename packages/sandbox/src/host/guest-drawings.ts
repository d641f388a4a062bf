import type { Drawing } from '@robotwar/core';
import { replayed, type Sketch } from '@robotwar/core/internal/support';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import { Request } from '../protocol/mailbox.ts';
import type { Machine } from './machine.ts';

/** Takes a guest's drawings. They burn fuel of their own, so that a watched game stays the same. */
export class GuestDrawings {
  #fuelBefore = 0;
  #fuelToDraw = 0;

  /** Call it at the start of each turn. */
  renew(): void {
    this.#fuelBefore = 0;
    this.#fuelToDraw = SANDBOX_LIMITS.fuelToDraw;
  }

  /** Tells whether the request was one of these. */
  serve(
    machine: Machine,
    subject: number,
    text: string | undefined,
    draw?: (drawing: Drawing) => void,
  ): boolean {
    if (subject !== Request.beginDrawing && subject !== Request.draw) return false;
    if (draw === undefined) return true;
    if (subject === Request.beginDrawing) {
      if (this.#fuelBefore > 0) return true;
      this.#fuelBefore = machine.fuel;
      machine.refuel(machine.fuel + this.#fuelToDraw);
    } else if (this.#fuelBefore > 0) {
      const { fuel } = machine;
      this.#fuelToDraw = Math.max(0, fuel - this.#fuelBefore);
      machine.refuel(Math.min(fuel, this.#fuelBefore));
      this.#fuelBefore = 0;
      draw(() => replayed(JSON.parse(text!) as Sketch));
    }
    return true;
  }
}
