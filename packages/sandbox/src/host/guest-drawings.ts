import type { Drawing, Random } from '@robotwar/core';
import { replayed, type Sketch } from '@robotwar/core/internal/support';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import { Request } from '../protocol/mailbox.ts';
import type { Machine } from './machine.ts';

/** Takes a guest's drawings. They burn fuel of their own, so that a watched game stays the same. */
export class GuestDrawings {
  #fuelBefore = 0;
  #fuelToDraw = 0;
  /** The dice as they were before each drawing that is under way. One may hold another. */
  readonly #begun: object[] = [];

  /** Call it at the start of each turn. */
  renew(): void {
    if (this.#begun.length > 0) this.#begun.length = 0;
    this.#fuelToDraw = SANDBOX_LIMITS.fuelToDraw;
  }

  /** Tells whether the request was one of these. Dice thrown on `random` in a drawing are put back. */
  serve(
    machine: Machine,
    subject: number,
    text: string | undefined,
    draw?: (drawing: Drawing) => void,
    random?: Random,
  ): boolean {
    if (subject !== Request.beginDrawing && subject !== Request.draw) return false;
    if (draw === undefined) return true;
    const { fuel } = machine;
    if (subject === Request.beginDrawing) {
      if (this.#begun.push({ ...random }) > 1) return true;
      this.#fuelBefore = fuel;
      machine.refuel(fuel + this.#fuelToDraw);
      return true;
    }
    const dice = this.#begun.pop();
    if (dice === undefined) return true;
    if (random) Object.assign(random, dice);
    if (this.#begun.length === 0) {
      this.#fuelToDraw = Math.max(0, fuel - this.#fuelBefore);
      machine.refuel(Math.min(fuel, this.#fuelBefore));
    }
    draw(() => replayed(JSON.parse(text!) as Sketch));
    return true;
  }
}
