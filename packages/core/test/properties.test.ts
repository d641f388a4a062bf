import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BattleState } from '../src/replay/battle-state.ts';
import { BUILT_IN_TYPES } from '../src/robots/built-in-types.ts';
import { Battle, parseScenario, readReplay, replayLines, type BattleEvent } from '../src/index.ts';
import { formatScenario } from '../src/model/scenario.ts';
import { randomScenarios, withWallsAndTeams } from './random-scenarios.ts';
import { GENERIC_TYPES, referee, TABLE_TYPES } from './referee.ts';

const options = fc.record({ seed: fc.maxSafeNat(), lives: fc.integer({ min: 1, max: 5 }) });
const plainScenario = randomScenarios(Object.keys(BUILT_IN_TYPES));
const anyScenario = fc.oneof(plainScenario, withWallsAndTeams(plainScenario));

describe('on random scenarios', () => {
  it.each([
    ['the first family', TABLE_TYPES],
    ['the 2025 family', GENERIC_TYPES],
    ['both families', [...TABLE_TYPES, ...GENERIC_TYPES]],
  ])('an independent referee accepts every event of %s, and agrees on the result', (_, types) => {
    fc.assert(
      fc.property(randomScenarios(types), options, (scenario, { seed, lives }) => {
        const battle = new Battle(scenario, { seed, lives });
        const events = [...battle.events()];
        const figures = referee(scenario, lives, events);
        const selfDestructs = events.filter(({ type }) => type === 'self-destruct').length;
        const { robots } = battle.run();
        expect(robots).toMatchObject(figures);
        const total = (key: 'kills' | 'lives') =>
          robots.reduce((sum, robot) => sum + robot[key], 0);
        expect(total('kills') + total('lives') + selfDestructs).toBe(lives * robots.length);
      }),
      { numRuns: 300 },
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
      { numRuns: 300 },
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

describe('the referee, in a battle of both families', () => {
  const robots = [...GENERIC_TYPES, ...GENERIC_TYPES, 'Terminator', 'Madbot'].map(
    (type, index) => `${type} R${index} random`,
  );
  const scenario = parseScenario(`M by N: 6 6\nsteps: 400\n${robots.join('\n')}`);
  const events = [...new Battle(scenario, { seed: 3, lives: 99 }).events()];

  it('accepts it', () => {
    expect(referee(scenario, 99, events)).toHaveLength(robots.length);
  });

  it.each(['miss', 'hide', 'unhide', 'jump', 'scout', 'track', 'self-destruct', 'upgrade'])(
    'notices a missing %s',
    (type) => {
      const index = events.findIndex((event) => event.type === type);
      expect(index).toBeGreaterThan(0);
      expect(() => referee(scenario, 99, events.toSpliced(index, 1))).toThrow();
    },
  );
});
