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

  look(seat: Seat, x: number, y: number): void {
    const enemies = seat.view.enemies.map(({ dx, dy }) => ({ x: seat.x + dx, y: seat.y + dy }));
    this.events.push({ type: 'look', robot: seat.index, x, y, enemies });
  }

  move({ index, x, y }: Seat): void {
    this.events.push({ type: 'move', robot: index, x, y });
  }

  fire({ index }: Seat, x: number, y: number, hit: boolean): void {
    this.events.push({ type: 'fire', robot: index, x, y, hit });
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
