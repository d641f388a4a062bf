import {
  Battle,
  inherit,
  MovingRobot,
  parseScenario,
  Robot,
  SeeingRobot,
  ShootingRobot,
  SteppingRobot,
  type BattleEvent,
  type BattleOptions,
  type Weapon,
} from '../src/index.ts';

/** Does nothing, so that it can be shot at. */
export class Dummy extends Robot {}

/** A type with every ability, whose whole turn is the script. */
export function scripted(
  script: (robot: Actor) => void,
  weapon: Weapon = { shots: 3, range: 'anywhere' },
) {
  return class extends Actor {
    static readonly weapon = weapon;
    onLook() {
      script(this);
    }
  };
}

abstract class Actor extends inherit(SeeingRobot, SteppingRobot, MovingRobot, ShootingRobot) {
  get position() {
    return { x: this.x, y: this.y };
  }
  onStep() {}
  onMove() {}
  onFire() {}
}

/** Plays a scenario given as "width height steps" and robot lines. */
export function play(header: string, robots: string[], options: Partial<BattleOptions> = {}) {
  const [width, height, steps] = header.split(' ');
  const types = { Dummy, ...options.types };
  const text = [`M by N: ${width} ${height}`, `steps: ${steps}`, ...robots].join('\n');
  const battle = new Battle(parseScenario(text, { types }), { seed: 1, ...options, types });
  const events = [...battle.events()];
  const of = <Type extends BattleEvent['type']>(type: Type, robot?: number) =>
    events.filter(
      (event): event is Extract<BattleEvent, { type: Type }> =>
        event.type === type && (robot === undefined || ('robot' in event && event.robot === robot)),
    );
  return { events, of, result: battle.run() };
}

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

/**
 * Pearson's chi-squared of the values against `kinds` equally likely ones, in standard deviations
 * from what chance gives. A missing or extra kind is infinitely far.
 */
export function unevenness(values: string[], kinds: number) {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  if (counts.size !== kinds) return Infinity;
  const expected = values.length / kinds;
  const chiSquared = [...counts.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  return (chiSquared - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}

export const cellOf = ({ x, y }: { x: number; y: number }) => `${x},${y}`;
