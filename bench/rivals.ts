// The kinds of robot that a hobbyist writes after beating Hunter or GenericRobot.
import { GenericRobot, NEIGHBOURS, Seeker } from '../packages/core/dist/index.js';

/** Looks and fires by a probability grid, as Seeker does, but leaves the walking to its heirs. */
abstract class GridSearch extends Seeker {
  protected planStep<Cell>(_: unknown, here: Cell): Cell {
    return here;
  }
}

/** Sits in the nearest corner. */
export class CornerGrid extends GridSearch {
  onMove(): void {
    if (this.view.enemies.length > 0) return;
    const towardsEdge = (at: number, size: number): number =>
      Math.sign((at < size / 2 ? 0 : size - 1) - at);
    const [dx, dy] = [towardsEdge(this.x, this.width), towardsEdge(this.y, this.height)];
    if (dx !== 0 || dy !== 0) this.move(dx, dy);
  }
}

/** Moves at random. */
export class RovingGrid extends GridSearch {
  onMove(): void {
    if (this.view.enemies.length > 0) return;
    const { dx, dy } = this.random.pick(
      NEIGHBOURS.filter((step) => this.inField(step.dx, step.dy)),
    );
    this.move(dx, dy);
  }
}

/** Only stands, shoots, and takes SemiAutoBot. */
export class Sentry extends GenericRobot {
  onMove(): void {}

  chooseUpgrade(offered: readonly string[]): string {
    return offered.includes('SemiAutoBot') ? 'SemiAutoBot' : this.random.pick(offered);
  }
}
