import { expect, test } from 'vitest';
import { Battle } from '../engine/battle.ts';
import { parseScenario } from '../scenario/parse-scenario.ts';
import { Recording } from './recording.ts';
import { replayLines } from '../replay/replay.ts';

const scenario = parseScenario(`M by N : 12 12
steps: 200
RoboCop Star random
Terminator Alpha random
RoboTank Jet random
Madbot Kidd random`);
const newBattle = () => new Battle(scenario, { seed: 5, lives: 20 });
const { header } = newBattle();
const events = [...newBattle().events()];

test('a recording draws no more from its source than it is asked for', () => {
  const recording = new Recording(header, events);
  expect(recording.length).toBe(0);
  expect(recording.reaches(9)).toBe(true);
  expect([recording.length, recording.status]).toEqual([10, 'recording']);
  expect(recording.reaches(events.length)).toBe(false);
  expect([recording.length, recording.status]).toEqual([events.length, 'complete']);
});

test('a recording saves as the same replay as its battle', () => {
  expect([...replayLines(new Recording(header, events))]).toEqual([...replayLines(newBattle())]);
});

test('it knows where the steps and kills are', () => {
  const recording = new Recording(header);
  for (const event of events) recording.append(event);
  const indexesOf = (type: string) => [...events.keys()].filter((at) => events[at].type === type);
  expect(recording.stepStarts).toEqual([0, ...indexesOf('step')]);
  expect(recording.kills.length).toBeGreaterThan(3);
  expect(recording.kills.map(({ index }) => index)).toEqual(indexesOf('kill'));
  for (const { index, step } of recording.kills) expect(recording.stateAt(index).step).toBe(step);
});

test('it stops at its memory limit, and keeps what it has', () => {
  const recording = new Recording(header, events, 5000);
  const kept = [...recording.events()];
  expect(recording.status).toBe('full');
  expect(recording.bytes).toBeLessThan(5200);
  expect(kept.length).toBeGreaterThan(100);
  expect(kept).toEqual(events.slice(0, kept.length));
  recording.append(events[kept.length]);
  expect(recording.length).toBe(kept.length);
});

test('a source that stops early gives a cut-off result', () => {
  const recording = new Recording(header, events.slice(0, 50));
  expect(recording.stateAt(1_000_000).result().reason).toBe('cut-off');
  expect([recording.length, recording.status]).toEqual([50, 'complete']);
});
