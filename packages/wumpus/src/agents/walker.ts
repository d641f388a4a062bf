import type { Action } from '../game/actions.ts';
import type { Cell, Size } from '../game/geometry.ts';
import type { Knowledge } from '../inference/knowledge.ts';
import { Routes } from '../inference/routes.ts';
import { cellAt, poseOf, indexOf } from '../inference/cell-index.ts';

/** Finds shortest ways through the cells that the player has visited, and one step beyond. */
export class Walker {
  readonly #routes: Routes;

  constructor(knowledge: Knowledge, extent: Size) {
    const from = poseOf(knowledge.cell, knowledge.facing);
    this.#routes = new Routes(from, extent, (index) => !!knowledge.visitAt(cellAt(index)));
  }

  /** The cell that takes the fewest actions to reach, if any can be reached. */
  nearest<T extends Cell>(cells: readonly T[]): T | undefined {
    const cost = (cell: Cell): number => this.#routes.costToCell(indexOf(cell));
    return cells.filter((cell) => cost(cell) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
  }

  walkTo(cell: Cell): Action[] {
    return this.#routes.actionsTo(this.#routes.arrivalAt(indexOf(cell)));
  }

  /** The same way, but with a shot in place of the last step. */
  shootAt(cell: Cell): Action[] {
    return this.walkTo(cell).with(-1, 'shoot');
  }
}
