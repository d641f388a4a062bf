import type { BattleEvent } from '../model/events.ts';
import type { Controls } from '../robot/controls.ts';
import { DRAWING_LIMITS, sketchOf, type Drawing, type Mark } from '../support/drawing.ts';

/** Collects events until they are taken. An engine without one builds none. */
export class EventLog {
  private events: BattleEvent[] = [];
  /** What the robot whose turn it is has drawn. */
  private drawn: { readonly marks: Mark[]; hasProblem?: boolean } | undefined;

  constructor(readonly keepsDrawings: boolean) {}

  add(event: BattleEvent): void {
    this.events.push(event);
  }

  take(): BattleEvent[] {
    this.drawn = undefined;
    return this.events.splice(0);
  }

  /** All of a turn's marks go into one event. Those off the field are left out. */
  draw(robot: number, { random, width, height }: Controls, drawing: Drawing): void {
    if (this.drawn === undefined) {
      this.drawn = { marks: [] };
      this.add({ type: 'draw', robot, marks: this.drawn.marks });
    }
    const { drawn } = this;
    const room = DRAWING_LIMITS.perTurn - drawn.marks.length;
    const { marks, problem } = sketchOf(drawing, room, random);
    drawn.marks.push(...marks.filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height));
    if (problem !== undefined && !drawn.hasProblem) this.add({ type: 'say', robot, text: problem });
    drawn.hasProblem ||= problem !== undefined;
  }
}
