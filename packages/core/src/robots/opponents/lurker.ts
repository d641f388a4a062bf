import { NEIGHBOURS, type Offset } from '../../model/offsets.ts';
import { SeeingRobot, SteppingRobot } from '../../robot/abilities.ts';
import { inherit } from '../../robot/inherit.ts';

/** A cell with no more open neighbours than this is a corner. */
const WAYS_OUT_OF_A_CORNER = 3;
/** On a large field it gives up after this many cells. */
const MOST_CELLS = 400;

/**
 * Unarmed, and one idea: take the shortest way round the walls to a corner, where few cells can
 * see it. There it waits, and steps on whoever comes close.
 */
export class Lurker extends inherit(SeeingRobot, SteppingRobot) {
  onLook(): void {
    this.look(0, 0);
  }

  onStep(): void {
    const step = this.view.enemies[0] ?? this.#stepToCorner();
    if (step) this.stepOn(step.dx, step.dy);
  }

  /** A breadth-first search, in which each cell remembers the first step of the way to it. */
  #stepToCorner(): Offset | undefined {
    const queue: (Offset & { first?: Offset })[] = [{ dx: 0, dy: 0 }];
    const reached = new Set(['0 0']);
    for (const cell of queue) {
      const ways = NEIGHBOURS.filter(({ dx, dy }) => this.inField(cell.dx + dx, cell.dy + dy));
      if (ways.length <= WAYS_OUT_OF_A_CORNER) return cell.first;
      for (const way of ways) {
        const [dx, dy] = [cell.dx + way.dx, cell.dy + way.dy];
        if (reached.has(`${dx} ${dy}`) || queue.length === MOST_CELLS) continue;
        reached.add(`${dx} ${dy}`);
        queue.push({ dx, dy, first: cell.first ?? way });
      }
    }
    return undefined;
  }
}
