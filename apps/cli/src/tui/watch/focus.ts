import type { BattleState } from '@robotwar/core/internal/replay';
import { clamp, type Point } from '../ui/text.ts';

const PAN_CELLS = 4;

/** The robots as the list shows them: those that are out come last, and at the end rank decides. */
export function listOrder(state: BattleState): number[] {
  const keys = state.end
    ? state.result().robots.map(({ rank }) => rank)
    : state.robots.map(({ status }) => Number(status === 'out'));
  return [...keys.keys()].sort((a, b) => keys[a]! - keys[b]!);
}

/** What the viewer has chosen to look at. */
export class Focus {
  robot: number | undefined;
  isThroughEyes = false;
  isLogFiltered = false;
  logsEverything = false;
  isZoomed = false;
  /** The middle of the zoomed view, unless it follows the robot. */
  #scrolledTo: Point | undefined;

  /** Moves the selection down or up the list. Past either end, no robot is selected. */
  select(direction: 1 | -1, state: BattleState): void {
    const order = listOrder(state);
    const from = this.robot === undefined ? undefined : order.indexOf(this.robot);
    this.robot = from === undefined ? order.at(direction > 0 ? 0 : -1) : order[from + direction];
    this.#scrolledTo = undefined;
    if (this.robot === undefined) this.deselect();
  }

  deselect(): void {
    this.robot = undefined;
    this.isThroughEyes = this.isLogFiltered = false;
  }

  /** These two need a robot, so they select one if need be. */
  toggle(option: 'isThroughEyes' | 'isLogFiltered', state: BattleState): void {
    if (this.robot === undefined) this.select(1, state);
    this[option] = !this[option];
  }

  centre({ robots, header }: BattleState): Point {
    const { width, height } = header.scenario;
    return this.#scrolledTo ?? robots[this.robot ?? -1] ?? { x: width >> 1, y: height >> 1 };
  }

  /** Scrolls the zoomed view, which shows `columns` x `rows` cells. */
  scroll(by: Point, state: BattleState, view: { columns: number; rows: number }): void {
    const { width, height } = state.header.scenario;
    const along = (from: number, notches: number, shown: number, total: number): number => {
      const within = (middle: number): number =>
        clamp(middle, shown >> 1, total - shown + (shown >> 1));
      return within(within(from) + notches * Math.max(PAN_CELLS, shown >> 2));
    };
    const { x, y } = this.centre(state);
    this.#scrolledTo = {
      x: along(x, by.x, view.columns, width),
      y: along(y, by.y, view.rows, height),
    };
  }
}
