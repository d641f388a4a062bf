import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventStore } from './event-store.ts';
import type { BattleEvent } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';

const robot = fc.nat(LIMITS.robots - 1);
// Shots and looks may be aimed far outside the field, and past what 16 bits hold.
const coordinate = fc.oneof(
  fc.integer({ min: -5, max: LIMITS.side }),
  fc.constantFrom(-32_769, -32_768, 32_767, 32_768, LIMITS.offset),
);
const place = { robot, x: coordinate, y: coordinate };
const typed = (type: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const look = fc
  .tuple(fc.record(place), fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]))
  .map(([at, seen]) => ({
    type: 'look',
    ...at,
    enemies: seen.map((n) => ({ x: at.x + (n % 3) - 1, y: at.y + Math.floor(n / 3) - 1 })),
  }));
const loadout = fc.record({
  type: fc.string(),
  upgrades: fc.array(fc.string()),
  shells: fc.nat(100),
});
const cause = fc.constantFrom('aim', 'hidden', 'dodge');
const anyEvent = fc.oneof(
  typed('step', { step: fc.nat(LIMITS.steps) }),
  typed('enter', place),
  look,
  typed('move', place),
  typed('fire', { ...place, hit: fc.boolean() }),
  typed('kill', { ...place, victim: robot, by: fc.constant('shot'), lives: fc.nat(3) }),
  typed('upgrade', { robot, to: fc.string() }),
  typed('enter', { ...place, loadout }),
  typed('upgrade', { robot, to: fc.string(), loadout }),
  typed('miss', { ...place, target: robot, by: fc.constantFrom('shot', 'step'), cause }),
  typed('hide', { robot }),
  typed('unhide', { robot }),
  typed('jump', { ...place, landed: fc.boolean() }),
  typed('scout', { robot, enemies: fc.array(fc.record({ x: coordinate, y: coordinate })) }),
  typed('track', { ...place, target: robot }),
  typed('self-destruct', { ...place, lives: fc.nat(3) }),
  typed('say', { robot, text: fc.string() }),
  typed('fault', { robot, message: fc.string() }),
  typed('end', { steps: fc.nat(), reason: fc.constant('last-robot'), winner: robot }),
) as fc.Arbitrary<BattleEvent>;

test('every event comes back as it went in', () => {
  fc.assert(
    fc.property(fc.array(anyEvent, { maxLength: 40, size: 'max' }), (events) => {
      const store = new EventStore();
      for (const event of events) store.push(event);
      events.forEach((event, index) => {
        expect(store.at(index)).toEqual(event);
        expect(store.typeAt(index)).toBe(event.type);
        expect(store.robotAt(index)).toBe('robot' in event ? event.robot : -1);
      });
    }),
  );
});

test('moves take 8 bytes each, however many there are', () => {
  const store = new EventStore();
  const moveAt = (index: number) => ({ type: 'move', robot: 1, x: index % 4000, y: 2 }) as const;
  for (let index = 0; index < 100_000; index++) store.push(moveAt(index));
  expect(store.bytes).toBe(800_000);
  for (const index of [0, 32_767, 32_768, 65_536, 99_999]) {
    expect(store.at(index)).toEqual(moveAt(index));
  }
});

test('long texts count towards the memory taken', () => {
  const store = new EventStore();
  store.push({ type: 'say', robot: 0, text: 'x'.repeat(300) });
  expect(store.bytes).toBeGreaterThan(600);
});
