import { expect, test } from 'vitest';
import { Battle, parseScenario } from '../index.ts';
import { BattleState } from '../replay/battle-state.ts';

const scenario = parseScenario(
  'M by N: 4 4\nsteps: 40\nRoboCop A random\nTerminator B 0 0\nHideBot C random\nGenericRobot D random',
);

test('a snapshot agrees with the events after every turn', () => {
  const battle = new Battle(scenario, { seed: 3 });
  const state = new BattleState(battle.header);
  let longestQueue = 0;
  while (!battle.isOver) {
    for (const event of battle.playTurn()) state.apply(event);
    const { step, robots, queue } = battle.snapshot();
    expect([step, queue]).toEqual([state.step, [...state.queue]]);
    expect(robots).toMatchObject(
      state.robots.map(({ name, type, x, y, status, lives, kills }) => {
        return { name, type, lives, kills, position: status === 'field' ? { x, y } : null };
      }),
    );
    longestQueue = Math.max(longestQueue, queue.length);
  }
  expect(longestQueue).toBeGreaterThan(0);
});

test('a snapshot before the first turn shows the start, and costs no event', () => {
  const battle = new Battle(scenario, { seed: 3 });
  const { step, robots } = battle.snapshot();
  const events = [...battle.events()];
  expect(events).toEqual([...new Battle(scenario, { seed: 3 }).events()]);
  expect(step).toBe(0);
  expect(events.slice(0, 4)).toMatchObject(robots.map(({ position }) => position));
});
