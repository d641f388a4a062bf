import type { BattleEvent } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';
import type { View } from '../robot/view.ts';

/** A robot, as events tell of it. */
interface Actor extends Point {
  readonly index: number;
  readonly lives: number;
}

/** Collects events until they are taken. An engine without one builds none. */
export class EventLog {
  private events: BattleEvent[] = [];

  take(): BattleEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  step(step: number): void {
    this.events.push({ type: 'step', step });
  }

  enter({ index, x, y }: Actor): void {
    this.events.push({ type: 'enter', robot: index, x, y });
  }

  look({ index, x, y }: Actor, dx: number, dy: number, view: View): void {
    const enemies = view.enemies.map((enemy) => ({ x: x + enemy.dx, y: y + enemy.dy }));
    this.events.push({ type: 'look', robot: index, x: x + dx, y: y + dy, enemies });
  }

  move({ index, x, y }: Actor): void {
    this.events.push({ type: 'move', robot: index, x, y });
  }

  fire({ index, x, y }: Actor, dx: number, dy: number, hit: boolean): void {
    this.events.push({ type: 'fire', robot: index, x: x + dx, y: y + dy, hit });
  }

  kill(killer: Actor, { index, x, y, lives }: Actor, by: 'shot' | 'step'): void {
    this.events.push({ type: 'kill', robot: killer.index, victim: index, x, y, by, lives });
  }

  upgrade({ index }: Actor, to: string): void {
    this.events.push({ type: 'upgrade', robot: index, to });
  }

  say({ index }: Actor, text: string): void {
    this.events.push({ type: 'say', robot: index, text });
  }

  fault({ index }: Actor, message: string): void {
    this.events.push({ type: 'fault', robot: index, message });
  }

  end(steps: number, winner: Actor | undefined): void {
    const reason = winner === undefined ? 'time-up' : 'last-robot';
    this.events.push({ type: 'end', steps, reason, winner: winner?.index ?? null });
  }
}
