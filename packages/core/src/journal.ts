import type { BattleEvent } from './events.ts';
import type { Seat } from './seat.ts';

/** Collects events until they are taken. An engine without one builds none. */
export class Journal {
  private events: BattleEvent[] = [];

  take(): BattleEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  step(step: number): void {
    this.events.push({ type: 'step', step });
  }

  enter({ index, x, y }: Seat): void {
    this.events.push({ type: 'enter', robot: index, x, y });
  }

  look(seat: Seat, dx: number, dy: number): void {
    const enemies = seat.view.enemies.map((enemy) => ({
      x: seat.x + enemy.dx,
      y: seat.y + enemy.dy,
    }));
    this.events.push({ type: 'look', robot: seat.index, x: seat.x + dx, y: seat.y + dy, enemies });
  }

  move({ index, x, y }: Seat): void {
    this.events.push({ type: 'move', robot: index, x, y });
  }

  fire({ index, x, y }: Seat, dx: number, dy: number, hit: boolean): void {
    this.events.push({ type: 'fire', robot: index, x: x + dx, y: y + dy, hit });
  }

  kill(killer: Seat, { index, x, y, lives }: Seat, by: 'shot' | 'step'): void {
    this.events.push({ type: 'kill', robot: killer.index, victim: index, x, y, by, lives });
  }

  upgrade({ index, blueprint }: Seat): void {
    this.events.push({ type: 'upgrade', robot: index, to: blueprint.name });
  }

  say({ index }: Seat, text: string): void {
    this.events.push({ type: 'say', robot: index, text });
  }

  fault({ index }: Seat, message: string): void {
    this.events.push({ type: 'fault', robot: index, message });
  }

  end(steps: number, winner: Seat | undefined): void {
    const reason = winner === undefined ? 'time-up' : 'last-robot';
    this.events.push({ type: 'end', steps, reason, winner: winner?.index ?? null });
  }
}
