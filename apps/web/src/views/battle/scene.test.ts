import { Battle, parseScenario } from '@robotwar/core';
import { Recording, Timeline } from '@robotwar/core/internal/viewing';
import { expect, test } from 'vitest';
import { Scene } from './scene.ts';

const scenario = parseScenario('M by N : 9 9\nsteps: 9\nHideBot A 1 1\nMadbot B 8 8');
const battle = new Battle(scenario, { seed: 1 });
const entries = battle.playTurn().filter(({ type }) => type === 'enter');
const fire = { type: 'fire', robot: 0, x: 2, y: 2, hit: false };
const move = { type: 'move', robot: 0, x: 2, y: 1 };

function sceneOf(...turn: object[]) {
  const events = [...entries, { type: 'step', step: 1 }, ...turn];
  const timeline = new Timeline(new Recording(battle.header, events));
  const start = new Scene(timeline, 0, undefined);
  timeline.nextStep();
  return new Scene(timeline, 1000, start);
}

test.each([
  ['before', [fire, move], { x: 1, y: 1 }],
  ['after', [move, fire], { x: 2, y: 1 }],
])('while a shot fired %s a move flies, the robot stands where it fired', (_, turn, cell) => {
  const scene = sceneOf(...turn);
  const [{ beat }] = scene.summary.shots;
  const times = Array.from({ length: 100 }, (_, tick) => scene.endsAt - 10 * tick);
  const inFlight = times.filter((time) => scene.progressAt(time, beat) % 1 > 0);
  expect(inFlight.length).toBeGreaterThan(20);
  for (const time of inFlight) expect(scene.placeOf(0, time)).toEqual(cell);
  expect(scene.placeOf(0, scene.endsAt)).toEqual({ x: 2, y: 1 });
});

test('a robot of the 2025 edition keeps its picture, and a classic one changes it', () => {
  const { loadout } = entries[0];
  const { robots } = sceneOf(
    { type: 'upgrade', robot: 0, to: 'HideBot+ScoutBot', loadout },
    { type: 'upgrade', robot: 1, to: 'RoboTank' },
  );
  expect(robots.map(({ picture }) => picture)).toEqual(['HideBot', 'RoboTank']);
});
