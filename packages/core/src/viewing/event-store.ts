import type { BattleEvent } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';

const TYPES = [
  'step',
  'enter',
  'look',
  'move',
  'fire',
  'kill',
  'upgrade',
  'say',
  'fault',
  'end',
  'miss',
  'hide',
  'unhide',
  'jump',
  'scout',
  'track',
  'self-destruct',
  'draw',
  'send',
] as const;
const OBSTACLES = [undefined, 'wall', 'teammate'] as const;
const CHUNK_EVENTS = 1 << 15;
// An event's first word: bits 0 to 4 its type, 5 to 20 its robot, 21 to 29 details, then this flag.
const IS_OBJECT = 1 << 30;
const OBJECT_BYTES = 120;
const POINT_BYTES = 40;
const DRAWN_CELL_BYTES = 80;
const LOADOUT_BYTES = 200;

const fitsHalfWord = (value: number): boolean => (value << 16) >> 16 === value;

function isPackable(
  event: BattleEvent,
): event is Extract<BattleEvent, { type: 'enter' | 'look' | 'move' | 'fire' }> {
  const { type } = event;
  return (
    type === 'look' ||
    type === 'move' ||
    type === 'fire' ||
    (type === 'enter' && !event.loadout && !event.as)
  );
}

/** A list of events at 8 bytes each. Only the rare kinds are kept as objects. */
export class EventStore {
  length = 0;
  /** About how much memory the events take. */
  bytes = 0;
  readonly #chunks: Int32Array[] = [];
  readonly #objects: BattleEvent[] = [];

  push(event: BattleEvent): void {
    let head = TYPES.indexOf(event.type) | ('robot' in event ? event.robot << 5 : 0);
    let body: number;
    if (event.type === 'step') body = event.step;
    else if (isPackable(event) && fitsHalfWord(event.x) && fitsHalfWord(event.y)) {
      body = (event.x << 16) | (event.y & 0xffff);
      if (event.type === 'fire') {
        head |= (Number(event.hit) << 21) | (OBSTACLES.indexOf(event.blockedBy) << 22);
      }
      if (event.type === 'look') {
        for (const { x, y } of event.enemies) head |= 1 << (25 + 3 * (y - event.y) + x - event.x);
      }
    } else {
      head |= IS_OBJECT;
      body = this.#objects.push(event) - 1;
      const text = 'text' in event ? event.text : 'message' in event ? event.message : '';
      const points = 'enemies' in event ? event.enemies.length : 0;
      this.bytes += OBJECT_BYTES + 2 * text.length + POINT_BYTES * points;
      if ('marks' in event) this.bytes += DRAWN_CELL_BYTES * event.marks.length;
      if ('data' in event) this.bytes += 8 * event.data.length;
      if ('loadout' in event) this.bytes += LOADOUT_BYTES;
    }
    const offset = 2 * (this.length++ % CHUNK_EVENTS);
    if (offset === 0) this.#chunks.push(new Int32Array(2 * CHUNK_EVENTS));
    const chunk = this.#chunks[this.#chunks.length - 1]!;
    chunk[offset] = head;
    chunk[offset + 1] = body;
    this.bytes += 8;
  }

  typeAt(index: number): BattleEvent['type'] {
    return TYPES[this.#word(index, 0) & 0x1f]!;
  }

  /** The robot that acts; -1 for a step or the end. */
  robotAt(index: number): number {
    const type = this.typeAt(index);
    return type === 'step' || type === 'end' ? -1 : (this.#word(index, 0) >> 5) & 0xffff;
  }

  at(index: number): BattleEvent {
    const head = this.#word(index, 0);
    const body = this.#word(index, 1);
    if (head & IS_OBJECT) return this.#objects[body]!;
    const type = this.typeAt(index);
    if (type === 'step') return { type, step: body };
    const robot = this.robotAt(index);
    const x = body >> 16;
    const y = (body << 16) >> 16;
    const details = head >> 21;
    if (type === 'fire') {
      const blockedBy = OBSTACLES[details >> 1];
      return { type, robot, x, y, hit: (details & 1) === 1, ...(blockedBy && { blockedBy }) };
    }
    if (type !== 'look') return { type: type as 'enter' | 'move', robot, x, y };
    const enemies: Point[] = [];
    for (let bit = 0; details >> bit !== 0; bit++) {
      if ((details >> bit) & 1)
        enemies.push({ x: x + (bit % 3) - 1, y: y + Math.floor(bit / 3) - 1 });
    }
    return { type, robot, x, y, enemies };
  }

  #word(index: number, word: 0 | 1): number {
    return this.#chunks[Math.floor(index / CHUNK_EVENTS)]![2 * (index % CHUNK_EVENTS) + word]!;
  }
}
