import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BattleState } from '../src/replay/battle-state.ts';
import { BUILT_IN_TYPES } from '../src/robots/built-in-types.ts';
import { Battle, parseScenario, readReplay, replayLines, type BattleEvent } from '../src/index.ts';
import { formatScenario } from '../src/model/scenario.ts';
import { randomScenarios } from './random-scenarios.ts';
import { referee, TABLE_TYPES } from './referee.ts';

const options = fc.record({ seed: fc.maxSafeNat(), lives: fc.integer({ min: 1, max: 5 }) });
const anyScenario = randomScenarios(Object.keys(BUILT_IN_TYPES));

describe('on random scenarios', () => {
  it('an independent referee accepts every event, and agrees on the result', () => {
    fc.assert(
      fc.property(randomScenarios(TABLE_TYPES), options, (scenario, { seed, lives }) => {
        const battle = new Battle(scenario, { seed, lives });
        const figures = referee(scenario, lives, [...battle.events()]);
        const { robots } = battle.run();
        expect(robots).toMatchObject(figures);
        const total = (key: 'kills' | 'lives') =>
          robots.reduce((sum, robot) => sum + robot[key], 0);
        expect(total('kills') + total('lives')).toBe(lives * robots.length);
      }),
      { numRuns: 400 },
    );
  });

  it('listening, stepping and replaying change nothing, and no built-in type faults', () => {
    fc.assert(
      fc.property(anyScenario, options, fc.nat(30), (scenario, rules, turns) => {
        const silent = new Battle(scenario, rules).run();
        const stepped = new Battle(scenario, rules);
        for (let turn = 0; turn < turns; turn++) stepped.playTurn();
        expect(stepped.run()).toEqual(silent);

        const replay = readReplay([...replayLines(new Battle(scenario, rules))].join(''));
        const state = new BattleState(replay.header);
        for (const event of replay.events()) {
          if (event.type === 'fault') expect.fail(event.message);
          state.apply(event);
        }
        expect(state.result()).toEqual(silent);
      }),
      { numRuns: 150 },
    );
  });

  it('a written scenario reads back the same', () => {
    fc.assert(
      fc.property(anyScenario, (scenario) => {
        expect(parseScenario(formatScenario(scenario))).toEqual(scenario);
      }),
    );
  });
});

describe('the referee', () => {
  const scenario = parseScenario(
    `M by N: 6 6\nsteps: 50\n${TABLE_TYPES.map((type) => `${type} ${type}1 random`).join('\n')}`,
  );
  const events = [...new Battle(scenario, { seed: 3 }).events()];
  const changing = (type: BattleEvent['type'], change: object) => {
    const index = events.findLastIndex((event) => event.type === type);
    return events.with(index, { ...events[index]!, ...change });
  };

  it.each([
    ['a jump', changing('move', { x: 50 }), 'neighbours'],
    ['a wild shot', changing('fire', { x: -20 }), 'in range'],
    ['a free life', changing('kill', { lives: 3 }), 'one life'],
    ['a queue jumper', changing('enter', { robot: 99 }), 'first in'],
    ['a wrong upgrade', changing('upgrade', { to: 'RoboCop' }), 'upgrade'],
    ['an early end', events.slice(0, -1), 'the end'],
  ])('catches %s', (_, tampered, rule) => {
    expect(() => referee(scenario, 3, tampered)).toThrow(rule);
  });
});
