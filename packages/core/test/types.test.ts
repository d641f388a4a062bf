import { describe, expect, it } from 'vitest';
import {
  offsetsWithin,
  playTournament,
  Hunter,
  RoboCop,
  RoboTank,
  Stalker,
  Sweeper,
} from '../src/index.ts';
import { chassisOf } from '../src/engine/chassis.ts';
import { cellOf, play, seeds, unevenness } from './rig.ts';

/** What robot 0 does in its first turn, over many seeds. */
const firstTurns = (field: string, robots: string[], count: number) =>
  seeds(count).map((seed) => play(`${field} 1`, robots, { seed }));

const RING = ['0 0', '1 0', '2 0', '0 1', '2 1', '0 2', '1 2', '2 2'].map(
  (at, n) => `Dummy D${n} ${at}`,
);

describe('each type does its row of the table', () => {
  it.each([
    ['RoboCop', ['look', 'move', 'fire', 'fire', 'fire']],
    ['Terminator', ['look', 'move']],
    ['TerminatorRoboCop', ['look', 'move', 'fire', 'fire', 'fire']],
    ['BlueThunder', ['fire']],
    ['Madbot', ['fire']],
    ['RoboTank', ['fire']],
    ['UltimateRobot', ['look', 'move', 'fire', 'fire', 'fire']],
  ])('%s: %j', (type, actions) => {
    const { events } = play('500 500 1', [`${type} A 250 250`, 'Dummy D 0 0']);
    expect(events.slice(3, -1).map((event) => event.type)).toEqual(actions);
  });

  it.each(['RoboCop', 'TerminatorRoboCop'])(
    '%s fires evenly at the 220 cells within 10',
    (type) => {
      const offsets = firstTurns('40 40', [`${type} A 20 20`, 'Dummy D 0 0'], 1500).flatMap(
        ({ of }) => {
          const [at] = of('move');
          return of('fire').map(({ x, y }) => `${x - at!.x},${y - at!.y}`);
        },
      );
      expect(new Set(offsets)).toEqual(
        new Set(offsetsWithin(10).map(({ dx, dy }) => `${dx},${dy}`)),
      );
      expect(unevenness(offsets, 220)).toBeLessThan(4);
    },
  );

  it('RoboCop walks evenly to free neighbours, and stays if there is none', () => {
    const moves = firstTurns('3 3', ['RoboCop A 1 1', ...RING.slice(0, 3)], 500).flatMap(({ of }) =>
      of('move'),
    );
    expect(moves.every(({ y }) => y > 0)).toBe(true);
    expect(unevenness(moves.map(cellOf), 5)).toBeLessThan(4);
    const boxedIn = play('3 3 1', ['RoboCop A 1 1', ...RING]);
    expect([boxedIn.of('move').length, boxedIn.of('fire').length]).toEqual([0, 3]);
  });

  it.each(['Terminator', 'TerminatorRoboCop', 'UltimateRobot'])(
    '%s steps evenly on adjacent enemies',
    (type) => {
      const kills = firstTurns('3 3', [`${type} A 1 1`, ...RING.slice(0, 3)], 300).map(({ of }) => {
        expect(cellOf(of('move')[0]!)).toBe(cellOf(of('kill')[0]!));
        return of('kill')[0]!;
      });
      expect(kills.every(({ by }) => by === 'step')).toBe(true);
      expect(unevenness(kills.map(cellOf), 3)).toBeLessThan(4);
    },
  );

  it('BlueThunder fires clockwise from up, and wastes shots off the field', () => {
    const shots = play('9 9 9', ['BlueThunder A 0 0', 'Dummy D 8 8']).of('fire');
    expect(shots.map(cellOf).join(' ')).toBe('0,-1 1,-1 1,0 1,1 0,1 -1,1 -1,0 -1,-1 0,-1');
  });

  it('Madbot fires evenly at its neighbours in the field', () => {
    const shots = play('9 9 900', ['Madbot A 0 4', 'Dummy D 8 8']).of('fire').map(cellOf);
    expect(new Set(shots)).toEqual(new Set(['0,3', '1,3', '1,4', '1,5', '0,5']));
    expect(unevenness(shots, 5)).toBeLessThan(4);
  });

  it('RoboTank fires evenly at every cell but its own', () => {
    const shots = firstTurns('15 2', ['RoboTank A 0 0', 'Dummy D 5 1'], 1500).flatMap(({ of }) =>
      of('fire').map(cellOf),
    );
    expect(shots).not.toContain('0,0');
    expect(unevenness(shots, 29)).toBeLessThan(4);
  });

  it('UltimateRobot reaches the whole field', () => {
    const shots = firstTurns('30 1', ['UltimateRobot A 0 0', 'Dummy D 9 0'], 600).flatMap(
      ({ of }) => of('fire').map(cellOf),
    );
    expect(shots).not.toContain('1,0');
    expect(unevenness(shots, 29)).toBeLessThan(4);
  });
});

describe('at three kills', () => {
  const chains = {
    RoboCop: ['TerminatorRoboCop', 'UltimateRobot'],
    Terminator: ['TerminatorRoboCop', 'UltimateRobot'],
    TerminatorRoboCop: ['UltimateRobot'],
    BlueThunder: ['Madbot', 'RoboTank', 'UltimateRobot'],
    Madbot: ['RoboTank', 'UltimateRobot'],
    RoboTank: ['UltimateRobot'],
    UltimateRobot: [],
  };
  it.each(Object.entries(chains))('%s becomes %j', (type, chain) => {
    const { of, result } = play('3 3 200', [`${type} A 1 1`, ...RING]);
    expect(of('upgrade').map(({ to }) => to)).toEqual(chain);
    const last = chain.at(-1) ?? type;
    expect(result.robots[0]).toMatchObject({
      name: 'A',
      type: last,
      kills: 24,
      lives: 3,
      upgrades: chain.length,
    });
  });
});

describe('the example types', () => {
  const scoreOf = (entrants: Parameters<typeof playTournament>[0]) =>
    playTournament(entrants, { seed: 1, rounds: 300 }).comparison!;

  it("Hunter has RoboCop's chassis and scores at least 85 % against it", () => {
    expect(chassisOf(Hunter)).toEqual(chassisOf(RoboCop));
    expect(scoreOf({ Hunter, RoboCop }).low).toBeGreaterThan(0.85);
  });

  it('Stalker and Sweeper beat RoboTank', () => {
    expect(scoreOf({ Stalker, RoboTank }).verdict).toBe('better');
    expect(scoreOf({ Sweeper, RoboTank }).verdict).toBe('better');
  });

  it('Sweeper tries every other cell once before any twice', () => {
    const { of } = play('5 4 19', ['Sweeper A 2 2', 'Dummy D 0 0'], { lives: 99 });
    expect(new Set(of('fire').map(cellOf)).size).toBe(19);
  });
});
