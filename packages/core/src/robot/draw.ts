import type { Drawing } from '../support/drawing.ts';
import { controlsOf } from './controls.ts';
import type { Robot } from './robot.ts';

/**
 * Marks cells of the field, for the viewers to show while the robot is selected. They stay until
 * its next turn that draws. Give a function, and it costs nothing where nobody watches:
 *
 *     draw(this, () => [{ x: this.x + 1, y: this.y, colour: 'red', text: 0.25 }]);
 */
export function draw(robot: Robot, drawing: Drawing): void {
  controlsOf(robot).draw(drawing);
}
