import type { BattleEvent } from '../model/events.ts';

const PACKED = ['step', 'look', 'move', 'fire'] as const;
/** A packed event's digits in this base are its type, x, y and robot, or its type and step. */
const BASE = 4096;
const PER_ROBOT = BASE ** 3;

const isDigit = (value: number): boolean => value >= 0 && value < BASE;

/** Undefined unless it is a step, a move, or a look or shot that found nothing. */
function packed(event: BattleEvent): number | undefined {
  if (event.type === 'step') return event.step * BASE;
  const isEmptyLook = event.type === 'look' && event.enemies.length === 0;
  const isPlainMiss = event.type === 'fire' && !event.hit && !event.blockedBy;
  if (!isEmptyLook && !isPlainMiss && event.type !== 'move') return undefined;
  const { type, robot, x, y } = event;
  if (!isDigit(x) || !isDigit(y)) return undefined;
  return PACKED.indexOf(type) + BASE * (x + BASE * (y + BASE * robot));
}

/** A list of events. The commonest take 8 bytes each, a tenth of what an object takes. */
export class EventStore {
  /** About how much memory the events take. */
  bytes = 0;
  /** A negative one counts into the objects, from -1. */
  readonly #codes: number[] = [];
  readonly #objects: BattleEvent[] = [];

  get length(): number {
    return this.#codes.length;
  }

  push(event: BattleEvent): void {
    const code = packed(event) ?? -this.#objects.push(event);
    this.#codes.push(code);
    this.bytes += code < 0 ? 2 * JSON.stringify(event).length : 8;
  }

  typeAt(index: number): BattleEvent['type'] {
    const code = this.#codes[index]!;
    return code < 0 ? this.#objects[-code - 1]!.type : PACKED[code & (BASE - 1)]!;
  }

  /** The robot that acts; -1 for a step or the end. */
  robotAt(index: number): number {
    const code = this.#codes[index]!;
    if (code >= 0) return this.typeAt(index) === 'step' ? -1 : Math.floor(code / PER_ROBOT);
    const event = this.#objects[-code - 1]!;
    return 'robot' in event ? event.robot : -1;
  }

  at(index: number): BattleEvent {
    const code = this.#codes[index]!;
    if (code < 0) return this.#objects[-code - 1]!;
    const type = PACKED[code & (BASE - 1)]!;
    if (type === 'step') return { type, step: code / BASE };
    const robot = Math.floor(code / PER_ROBOT);
    const x = (code / BASE) & (BASE - 1);
    const y = (code / BASE / BASE) & (BASE - 1);
    if (type === 'look') return { type, robot, x, y, enemies: [] };
    return type === 'fire' ? { type, robot, x, y, hit: false } : { type, robot, x, y };
  }
}
