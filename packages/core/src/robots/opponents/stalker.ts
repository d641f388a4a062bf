import { SeeingRobot, SteppingRobot } from '../../robot/abilities.ts';
import { inherit } from '../../robot/inherit.ts';
import type { Point } from '../../model/offsets.ts';

/**
 * Unarmed, and one idea: remember where an enemy was. It moves one cell a turn at most, so a look
 * at its last cell always finds it again.
 */
export class Stalker extends inherit(SeeingRobot, SteppingRobot) {
  private prey: Point | undefined;

  onLook(): void {
    const x = this.prey?.x ?? this.random.below(this.width);
    const y = this.prey?.y ?? this.random.below(this.height);
    const [enemy] = this.look(x - this.x, y - this.y).enemies;
    this.prey = enemy && { x: this.x + enemy.dx, y: this.y + enemy.dy };
  }

  onStep(): void {
    if (this.prey === undefined) return;
    const [across, down] = [this.prey.x - this.x, this.prey.y - this.y];
    const [dx, dy] = [Math.sign(across), Math.sign(down)];
    // It has just seen its prey, so the first cell on the straight line there is no wall.
    if (!this.isWall(dx, dy)) this.stepOn(dx, dy);
    else if (Math.abs(across) > Math.abs(down)) this.stepOn(dx, 0);
    else this.stepOn(0, dy);
  }
}
