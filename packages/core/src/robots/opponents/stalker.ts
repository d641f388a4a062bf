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
    this.stepOn(Math.sign(this.prey.x - this.x), Math.sign(this.prey.y - this.y));
  }
}
