import type { Action } from '../game/actions.ts';
import { DIRECTIONS, type Cell, type Direction, type Size } from '../game/geometry.ts';
import { cellAt, indexCount, indexOf, STEPS, type CellIndex } from './cell-index.ts';
import type { Knowledge } from './knowledge.ts';

/** A cell index and a facing as one number: `index * 4 + direction`. */
export type Pose = number;

export function poseOf(cell: Cell, facing: Direction): Pose {
  return indexOf(cell) * 4 + DIRECTIONS.indexOf(facing);
}

/**
 * The shortest ways from one pose to all others, where a turn costs as much as a step. A way may
 * end in any neighbour, but leads on only through the cells that `canCross` allows.
 */
export class Routes {
  /** One more than the number of actions, so that 0 can mean "no way". */
  readonly #length: Uint16Array;
  readonly #previous: Uint16Array;

  constructor(from: Pose, extent: Size, canCross: (cell: CellIndex) => boolean) {
    const length = (this.#length = new Uint16Array(4 * indexCount(extent)));
    const previous = (this.#previous = new Uint16Array(length.length));
    const queue = [from];
    const reach = (next: Pose, pose: Pose): void => {
      if (length[next] !== 0) return;
      length[next] = length[pose]! + 1;
      previous[next] = pose;
      if (canCross(next >> 2)) queue.push(next);
    };
    length[from] = 1;
    for (const pose of queue) {
      reach(pose + 4 * STEPS[pose & 3]!, pose);
      reach(turnedPose(pose, 1), pose);
      reach(turnedPose(pose, 3), pose);
    }
  }

  /** The number of actions; Infinity where there is no way. */
  costTo(pose: Pose): number {
    return (this.#length[pose] || Infinity) - 1;
  }

  /** The pose in which the cell is reached soonest. */
  arrivalAt(cell: CellIndex): Pose {
    let nearest = 4 * cell;
    for (let pose = nearest + 1; pose < 4 * cell + 4; pose++) {
      if (this.costTo(pose) < this.costTo(nearest)) nearest = pose;
    }
    return nearest;
  }

  costToCell(cell: CellIndex): number {
    return this.costTo(this.arrivalAt(cell));
  }

  /** The cell that takes the fewest actions to reach, if any can be reached. */
  nearest<T extends Cell>(cells: readonly T[]): T | undefined {
    const cost = (cell: Cell): number => this.costToCell(indexOf(cell));
    return cells.filter((cell) => cost(cell) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
  }

  walkTo(cell: Cell): Action[] {
    return this.actionsTo(this.arrivalAt(indexOf(cell)));
  }

  actionsTo(target: Pose): Action[] {
    const actions: Action[] = [];
    for (let pose = target; this.#length[pose]! > 1; pose = this.#previous[pose]!) {
      const before = this.#previous[pose]!;
      if (before >> 2 !== pose >> 2) actions.push('forward');
      else actions.push(turnedPose(before, 1) === pose ? 'left' : 'right');
    }
    return actions.reverse();
  }
}

/** The ways from where the player stands; by default through the visited cells. */
export function routesOf(
  knowledge: Knowledge,
  extent: Size,
  canCross = (index: CellIndex) => !!knowledge.visitAt(cellAt(index)),
): Routes {
  return new Routes(poseOf(knowledge.cell, knowledge.facing), extent, canCross);
}

/** The pose after some quarter turns to the left. Cell indexes and the solver's cells both fit. */
export function turnedPose(pose: Pose, quarters: number): Pose {
  return (pose & ~3) | ((pose + quarters) & 3);
}
