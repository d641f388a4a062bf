import type { BattleState } from '@robotwar/core/internal/replay';
import { clamp, type Point } from '../ui/text.ts';

const PAN_CELLS = 4;

/** The part of a large field that is on show. */
export class Viewport {
  isZoomed = false;
  /** The middle of the zoomed view, unless it follows the selected robot. */
  #scrolledTo: Point | undefined;

  followSelection(): void {
    this.#scrolledTo = undefined;
  }

  centre({ robots, header }: BattleState, selected: number | undefined): Point {
    const { width, height } = header.scenario;
    return this.#scrolledTo ?? robots[selected ?? -1] ?? { x: width >> 1, y: height >> 1 };
  }

  /** Scrolls the zoomed view, which shows `columns` x `rows` cells. */
  scroll(
    by: Point,
    state: BattleState,
    selected: number | undefined,
    view: { columns: number; rows: number },
  ): void {
    const { width, height } = state.header.scenario;
    const along = (from: number, notches: number, shown: number, total: number): number => {
      const within = (middle: number): number =>
        clamp(middle, shown >> 1, total - shown + (shown >> 1));
      return within(within(from) + notches * Math.max(PAN_CELLS, shown >> 2));
    };
    const { x, y } = this.centre(state, selected);
    this.#scrolledTo = {
      x: along(x, by.x, view.columns, width),
      y: along(y, by.y, view.rows, height),
    };
  }
}
