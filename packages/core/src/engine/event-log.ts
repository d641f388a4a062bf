import type { BattleEvent } from '../model/events.ts';
import type { Combatant } from './combatant.ts';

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

  enter({ index, x, y }: Combatant): void {
    this.events.push({ type: 'enter', robot: index, x, y });
  }

  look(combatant: Combatant, dx: number, dy: number): void {
    const enemies = combatant.view.enemies.map((enemy) => ({
      x: combatant.x + enemy.dx,
      y: combatant.y + enemy.dy,
    }));
    this.events.push({
      type: 'look',
      robot: combatant.index,
      x: combatant.x + dx,
      y: combatant.y + dy,
      enemies,
    });
  }

  move({ index, x, y }: Combatant): void {
    this.events.push({ type: 'move', robot: index, x, y });
  }

  fire({ index, x, y }: Combatant, dx: number, dy: number, hit: boolean): void {
    this.events.push({ type: 'fire', robot: index, x: x + dx, y: y + dy, hit });
  }

  kill(killer: Combatant, { index, x, y, lives }: Combatant, by: 'shot' | 'step'): void {
    this.events.push({ type: 'kill', robot: killer.index, victim: index, x, y, by, lives });
  }

  upgrade({ index, spec }: Combatant): void {
    this.events.push({ type: 'upgrade', robot: index, to: spec.name });
  }

  say({ index }: Combatant, text: string): void {
    this.events.push({ type: 'say', robot: index, text });
  }

  fault({ index }: Combatant, message: string): void {
    this.events.push({ type: 'fault', robot: index, message });
  }

  end(steps: number, winner: Combatant | undefined): void {
    const reason = winner === undefined ? 'time-up' : 'last-robot';
    this.events.push({ type: 'end', steps, reason, winner: winner?.index ?? null });
  }
}
