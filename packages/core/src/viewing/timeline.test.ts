import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BattleState } from '../replay/battle-state.ts';
import { Battle } from '../engine/battle.ts';
import type { BattleEvent } from '../model/events.ts';
import { parseScenario } from '../scenario/parse-scenario.ts';
import { NOTABLE_TYPES, Recording } from './recording.ts';
import { summarizeStep } from './step-summary.ts';
import { Timeline } from './timeline.ts';

const scenario = parseScenario(`M by N : 14 10
steps: 900
RoboCop Star random
RoboCop Sheriff random
Terminator Alpha random
BlueThunder Beta random
Madbot Kidd random
RoboTank Jet random`);

function battleOf(seed: number, lives: number) {
  const battle = new Battle(scenario, { seed, lives });
  const events = [...battle.events()];
  const newTimeline = () => new Timeline(new Recording(battle.header, events));
  const stateAfter = (count: number) => {
    const state = new BattleState(battle.header);
    for (const event of events.slice(0, count)) state.apply(event);
    return state;
  };
  return { events, newTimeline, stateAfter };
}

/** A set's equality ignores order, and the queue's order matters. */
const factsOf = (state: BattleState) => ({ ...state, queue: [...state.queue] });

// Long enough for several snapshots, and with robots that go out on the way.
const long = battleOf(1, 60);
const short = battleOf(2, 3);
const MOVES = [
  'nextStep',
  'previousStep',
  'nextTurn',
  'previousTurn',
  'nextKill',
  'previousKill',
] as const;

test('any series of seeks gives the state of applying the events from the start', () => {
  expect(long.events.length).toBeGreaterThan(3 * 4096);
  const position = fc.oneof(
    fc.integer({ min: -5, max: long.events.length + 5 }),
    fc.constantFrom(4095, 4096, 4097, 8192, Infinity),
  );
  const seek = fc.oneof(
    fc.tuple(fc.constant('seek'), position),
    fc.tuple(fc.constant('seekStep'), fc.integer({ min: -1, max: 950 })),
    fc.tuple(fc.constantFrom(...MOVES), fc.constant(0)),
  );
  fc.assert(
    fc.property(fc.array(seek, { maxLength: 10 }), (seeks) => {
      const timeline = long.newTimeline();
      for (const [method, target] of seeks) {
        timeline[method](target);
        if (method === 'seek') {
          expect(timeline.position).toBe(Math.max(0, Math.min(target, long.events.length)));
        }
        expect(factsOf(timeline.state)).toEqual(factsOf(long.stateAfter(timeline.position)));
      }
    }),
  );
});

test('it opens with every robot placed, and ends with the result of the battle', () => {
  const timeline = short.newTimeline();
  expect(timeline.state.step).toBe(0);
  expect(timeline.state.robots.map(({ status }) => status)).toEqual(Array(6).fill('field'));
  expect(timeline.isAtEnd).toBe(false);
  timeline.seekStep(Infinity);
  expect(timeline.isAtEnd).toBe(true);
  expect(timeline.state.result()).toEqual(new Battle(scenario, { seed: 2 }).run());
});

describe('moving through a whole battle', () => {
  function stopsOf(timeline: Timeline, move: (typeof MOVES)[number]) {
    const stops = [];
    while (stops.at(-1) !== timeline.position) {
      stops.push(timeline.position);
      timeline[move]();
    }
    return stops;
  }

  test.each(['Step', 'Turn'] as const)('by %s stops at the same places both ways', (unit) => {
    const timeline = short.newTimeline();
    const forward = stopsOf(timeline, `next${unit}`);
    expect(forward.at(-1)).toBe(short.events.length);
    expect(stopsOf(timeline, `previous${unit}`).reverse()).toEqual(forward);
  });

  test('by step stops just before each step begins', () => {
    const starts = [...short.events.keys()].filter((at) => short.events[at].type === 'step');
    expect(stopsOf(short.newTimeline(), 'nextStep')).toEqual([...starts, short.events.length]);
  });

  test("by turn stops where the engine's turns end, and after re-entries", () => {
    const battle = new Battle(scenario, { seed: 2 });
    const turnEnds = [];
    for (let count = 0; !battle.isOver;) turnEnds.push((count += battle.playTurn().length));
    const stops = stopsOf(short.newTimeline(), 'nextTurn');
    expect(stops.filter((stop) => short.events[stop - 1].type !== 'enter')).toEqual(turnEnds);
    expect(stops.length).toBeGreaterThan(turnEnds.length + 1);
  });

  test('by kill visits each turn with a kill, both ways', () => {
    const turns = stopsOf(short.newTimeline(), 'nextTurn');
    const deadly = turns.filter((stop, turn) =>
      short.events.slice(turns[turn - 1] ?? 0, stop).some(({ type }) => type === 'kill'),
    );
    const timeline = short.newTimeline();
    expect(stopsOf(timeline, 'nextKill').slice(1)).toEqual(deadly);
    expect(timeline.nextKill()).toBe(false);
    expect(stopsOf(timeline, 'previousKill').reverse()).toEqual(deadly);
    expect(timeline.previousKill()).toBe(false);
  });
});

test('the latest events are those that a plain filter finds', () => {
  let step = 0;
  const logged = short.events.map((event, index) => {
    if (event.type === 'step') step = event.step;
    return { index, step, event };
  });
  const timeline = short.newTimeline();
  const types = fc.constantFrom(undefined, NOTABLE_TYPES, ['kill'], ['move', 'kill']);
  const robot = fc.option(fc.nat(5), { nil: undefined });
  fc.assert(
    fc.property(fc.nat(logged.length), robot, types, (position, robot, types) => {
      const fits = (event: BattleEvent) =>
        event.type !== 'step' &&
        (types?.includes(event.type) ?? true) &&
        (robot === undefined || event.robot === robot || event.victim === robot);
      const expected = logged.slice(0, position).filter(({ event }) => fits(event));
      timeline.seek(position);
      expect(timeline.latestEvents(7, { robot, types })).toEqual(expected.slice(-7));
    }),
  );
});

test('a robot remembers only the cells that it looked at, as they then were', () => {
  const events: BattleEvent[] = [
    { type: 'enter', robot: 0, x: 0, y: 0 },
    { type: 'step', step: 1 },
    { type: 'look', robot: 0, x: 0, y: 0, enemies: [{ x: 0, y: 1 }] },
    { type: 'look', robot: 1, x: 9, y: 9, enemies: [] },
    { type: 'step', step: 2 },
    { type: 'look', robot: 0, x: 2, y: -1, enemies: [] },
  ];
  const timeline = new Timeline(new Recording(new Battle(scenario, { seed: 1 }).header, events));
  expect(timeline.sightOf(0, 10).cells).toEqual([]);
  timeline.seekStep(2);
  const sight = (steps: number) =>
    timeline
      .sightOf(0, steps)
      .cells.map(({ x, y, enemy, age }) => `${x},${y}:${age}${enemy ? '!' : ''}`);
  expect(sight(10).sort()).toEqual(['0,0:1', '0,1:1!', '1,0:0', '1,1:1', '2,0:0', '3,0:0']);
  expect(sight(1)).toEqual(['1,0:0', '2,0:0', '3,0:0']);
});

describe('in the 2025 edition', () => {
  const at = (x: number, y: number) => ({ x, y });
  const events: BattleEvent[] = [
    { type: 'enter', robot: 0, ...at(0, 0) },
    { type: 'enter', robot: 1, ...at(1, 1) },
    { type: 'enter', robot: 2, ...at(9, 9) },
    { type: 'step', step: 1 },
    { type: 'look', robot: 0, ...at(0, 0), enemies: [at(1, 1)] },
    { type: 'track', robot: 0, target: 1, ...at(1, 1) },
    { type: 'move', robot: 1, ...at(2, 2) },
    { type: 'step', step: 2 },
    { type: 'scout', robot: 0, enemies: [at(2, 2), at(9, 9)] },
    { type: 'self-destruct', robot: 1, ...at(2, 2), lives: 2 },
    { type: 'step', step: 3 },
    { type: 'enter', robot: 1, ...at(5, 5) },
    { type: 'miss', robot: 0, target: 1, ...at(5, 5), by: 'shot', cause: 'aim' },
    { type: 'step', step: 4 },
    { type: 'self-destruct', robot: 0, ...at(0, 0), lives: 2 },
  ];
  const timelineAt = (step: number) => {
    const timeline = new Timeline(new Recording(new Battle(scenario, { seed: 1 }).header, events));
    timeline.seekStep(step);
    return timeline;
  };

  test('a scout replaces all that a robot remembers, until it is forgotten too', () => {
    const cells = [at(2, 2), at(9, 9)].map((cell) => ({ ...cell, enemy: true, age: 1 }));
    expect(timelineAt(1).sightOf(0, 10).scoutAge).toBeUndefined();
    expect(timelineAt(3).sightOf(0, 10)).toMatchObject({ cells, scoutAge: 1 });
    expect(timelineAt(3).sightOf(0, 1)).toMatchObject({ cells: [], scoutAge: undefined });
  });

  test("a tracker reports while its robot is on the field, and ends with its owner's life", () => {
    const tracked = [0, 1, 2, 3, 4].map((step) => timelineAt(step).sightOf(0, 1).tracked);
    expect(tracked).toEqual([[], [1], [], [1], []]);
    expect(timelineAt(1).sightOf(2, 1).tracked).toEqual([]);
  });

  test('the next and the previous kill stop at a self-destruction', () => {
    const timeline = timelineAt(0);
    const stops = (['nextKill', 'nextKill', 'previousKill'] as const).map(
      (move) => timeline[move]() && timeline.state.step,
    );
    expect(stops).toEqual([2, 4, 2]);
  });

  test("a robot's log has the trackers and the misses that it suffered", () => {
    const types = timelineAt(4)
      .latestEvents(9, { robot: 1 })
      .map(({ event }) => event.type);
    expect(types).toEqual(['enter', 'track', 'move', 'self-destruct', 'enter', 'miss']);
  });
});

test("a step's summary is the same whichever way the playhead came", () => {
  const timeline = long.newTimeline();
  const hop = fc.oneof(fc.integer({ min: -40, max: 80 }), fc.integer({ min: -9000, max: 9000 }));
  fc.assert(
    fc.property(hop, fc.nat(30), (by, back) => {
      timeline.seek(timeline.position + by);
      const past = long.events.slice(0, timeline.position);
      const since = Math.max(0, past.length - back);
      const start = Math.max(
        since,
        past.findLastIndex(({ type }) => type === 'step'),
      );
      expect(timeline.stepSummary(since)).toEqual(
        summarizeStep(long.stateAfter(start).robots, past.slice(start)),
      );
    }),
  );
});

test('a timeline that is fed by hand stays within what it has', () => {
  const recording = new Recording(new Battle(scenario, { seed: 2 }).header);
  const timeline = new Timeline(recording);
  for (const move of MOVES) timeline[move]();
  expect([timeline.position, timeline.isAtEnd]).toEqual([0, false]);
  for (const event of short.events.slice(0, 40)) recording.append(event);
  timeline.seekStep(Infinity);
  expect([timeline.position, timeline.isAtEnd]).toEqual([40, false]);
  recording.close();
  expect(timeline.isAtEnd).toBe(true);
});
