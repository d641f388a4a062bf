import type { Loadout } from '../model/equipment.ts';
import type { BattleEvent, EndReason, MissCause, Obstacle } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';
import type { Controls } from '../robot/controls.ts';
import type { View } from '../robot/view.ts';
import { DRAWING_LIMITS, sketchOf, type Drawing, type Mark } from '../support/drawing.ts';

/** A robot, as events tell of it. */
interface Actor extends Point {
  readonly index: number;
  readonly lives: number;
  readonly type: string;
  readonly loadout: Loadout | undefined;
}

/** Collects events until they are taken. An engine without one builds none. */
export class EventLog {
  private events: BattleEvent[] = [];
  /** What the robot whose turn it is has drawn. */
  private drawn = { robot: -1, marks: [] as Mark[], hasProblem: false };

  constructor(readonly keepsDrawings = true) {}

  take(): BattleEvent[] {
    const { events } = this;
    this.events = [];
    this.drawn.robot = -1;
    return events;
  }

  step(step: number): void {
    this.events.push({ type: 'step', step });
  }

  enter({ index, x, y, loadout }: Actor): void {
    this.events.push({ type: 'enter', robot: index, x, y, ...(loadout && { loadout }) });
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

  blockedFire({ index, x, y }: Actor, dx: number, dy: number, blockedBy: Obstacle): void {
    this.events.push({ type: 'fire', robot: index, x: x + dx, y: y + dy, hit: false, blockedBy });
  }

  kill(killer: Actor, { index, x, y, lives }: Actor, by: 'shot' | 'step'): void {
    this.events.push({ type: 'kill', robot: killer.index, victim: index, x, y, by, lives });
  }

  upgrade({ index, type, loadout }: Actor): void {
    this.events.push({ type: 'upgrade', robot: index, to: type, ...(loadout && { loadout }) });
  }

  miss(
    { index }: Actor,
    { index: target, x, y }: Actor,
    by: 'shot' | 'step',
    cause: MissCause,
  ): void {
    this.events.push({ type: 'miss', robot: index, target, x, y, by, cause });
  }

  hide({ index }: Actor, isHidden: boolean): void {
    this.events.push({ type: isHidden ? 'hide' : 'unhide', robot: index });
  }

  jump({ index, x, y }: Actor, dx: number, dy: number, landed: boolean): void {
    this.events.push({ type: 'jump', robot: index, x: x + dx, y: y + dy, landed });
  }

  scout({ index }: Actor, seen: readonly Point[]): void {
    this.events.push({ type: 'scout', robot: index, enemies: seen.map(({ x, y }) => ({ x, y })) });
  }

  track({ index }: Actor, { index: target, x, y }: Actor): void {
    this.events.push({ type: 'track', robot: index, target, x, y });
  }

  selfDestruct({ index, x, y, lives }: Actor): void {
    this.events.push({ type: 'self-destruct', robot: index, x, y, lives });
  }

  say({ index }: Actor, text: string): void {
    this.events.push({ type: 'say', robot: index, text });
  }

  send({ index }: Actor, data: readonly number[]): void {
    this.events.push({ type: 'send', robot: index, data });
  }

  /** All of a turn's marks go into one event. Those off the field are left out. */
  draw(actor: Actor & Pick<Controls, 'random' | 'width' | 'height'>, drawing: Drawing): void {
    const { index: robot, random, width, height } = actor;
    if (this.drawn.robot !== robot) {
      this.drawn = { robot, marks: [], hasProblem: false };
      this.events.push({ type: 'draw', robot, marks: this.drawn.marks });
    }
    const { drawn } = this;
    const { marks, problem } = sketchOf(
      drawing,
      DRAWING_LIMITS.perTurn - drawn.marks.length,
      random,
    );
    drawn.marks.push(...marks.filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height));
    if (problem !== undefined && !drawn.hasProblem) this.say(actor, problem);
    drawn.hasProblem ||= problem !== undefined;
  }

  fault({ index }: Actor, message: string): void {
    this.events.push({ type: 'fault', robot: index, message });
  }

  /** `winningTeam` is undefined in a battle without teams. */
  end(steps: number, reason: EndReason, winner?: Actor, winningTeam?: string | null): void {
    const event = { type: 'end', steps, reason, winner: winner?.index ?? null } as const;
    this.events.push(winningTeam === undefined ? event : { ...event, winningTeam });
  }
}
