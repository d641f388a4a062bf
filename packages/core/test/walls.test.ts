import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Battle, parseScenario } from '../src/index.ts';
import { WallMap } from '../src/model/walls.ts';
import { Recording, Timeline } from '../src/viewing/index.ts';
import { cellOf, play, scripted, seeds, unevenness } from './rig.ts';

/**
 * Whether the segment between two centres passes through the inside of the cell (a, b), by clipping
 * it to the cell. Times count in parts of `whole`, so that they are whole numbers.
 */
function passesThrough(dx: number, dy: number, a: number, b: number): boolean {
  const whole = 2 * (Math.abs(dx) || 1) * (Math.abs(dy) || 1);
  let [enters, leaves] = [0, whole];
  for (const [along, centre] of [
    [dx, a],
    [dy, b],
  ] as const) {
    if (along === 0 && centre !== 0) return false;
    if (along === 0) continue;
    const times = [-1, 1].map((side) => ((2 * centre + side) * whole) / (2 * along));
    [enters, leaves] = [Math.max(enters, Math.min(...times)), Math.min(leaves, Math.max(...times))];
  }
  return enters < leaves;
}

describe('a line of sight', () => {
  const SIDE = 14;
  const cell = fc.record({ x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1) });
  const wall = fc.tuple(cell, fc.nat(2), fc.nat(2)).map(([{ x, y }, wide, high]) => {
    return {
      left: x,
      top: y,
      right: Math.min(SIDE - 1, x + wide),
      bottom: Math.min(SIDE - 1, y + high),
    };
  });
  const everyCell = seeds(SIDE * SIDE).map((at) => ({ x: at % SIDE, y: Math.floor(at / SIDE) }));

  it('agrees with exact geometry, and is mutual', () => {
    fc.assert(
      fc.property(fc.array(wall, { minLength: 1, maxLength: 8 }), cell, (walls, from) => {
        const map = WallMap.of({ width: SIDE, height: SIDE, steps: 1, robots: [], walls })!;
        const solid = everyCell.filter(({ x, y }) =>
          walls.some(
            ({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
          ),
        );
        expect(everyCell.filter(({ x, y }) => map.has(x, y))).toEqual(solid);
        fc.pre(!map.has(from.x, from.y));
        for (const to of everyCell) {
          const [dx, dy] = [to.x - from.x, to.y - from.y];
          const isBlocked = solid.some(({ x, y }) => passesThrough(dx, dy, x - from.x, y - from.y));
          const isBlockedBack = map.has(to.x, to.y) || map.blocksLine(to.x, to.y, -dx, -dy);
          if (map.blocksLine(from.x, from.y, dx, dy) !== isBlocked || isBlockedBack !== isBlocked) {
            expect.fail(`the line to ${cellOf(to)}`);
          }
        }
      }),
      { numRuns: 200 },
    );
  });
});

/** One turn of A at (0, 1). A wall at (1, 1) hides B at (2, 1), and C at (2, 3) is in sight. */
const turn = (script: Parameters<typeof scripted>[0]) =>
  play('5 5 1', ['wall: 1 1', 'Mine A 0 1', 'Dummy B 2 1', 'Dummy C 2 3'], {
    types: { Mine: scripted(script) },
  });

describe('a wall', () => {
  it('is known to a robot, and looks like the edge', () => {
    const { of } = turn((robot) => {
      const seen = robot.look(0, 0).cells.find(({ dx, dy }) => dx === 1 && dy === 0)!;
      robot.say(
        [robot.isWall(1, 0), robot.isWall(-1, 0), robot.inField(1, 0), seen.inField].join(),
      );
      robot.say([robot.hasLineTo(2, 0), robot.hasLineTo(2, 2), robot.hasLineTo(1, 0)].join());
    });
    expect(of('say').map(({ text }) => text)).toEqual([
      'true,false,false,false',
      'false,true,false',
    ]);
  });

  it('hides an enemy from a look, and spends a shot without a fault', () => {
    const { of } = turn((robot) => {
      robot.look(2, 1);
      robot.fire(2, 0);
      robot.fire(2, 2);
    });
    expect(of('look')[0]!.enemies).toEqual([{ x: 2, y: 3 }]);
    expect(of('fire').map(({ hit, blockedBy }) => [hit, blockedBy])).toEqual([
      [false, 'wall'],
      [true, undefined],
    ]);
    expect(of('fault')).toEqual([]);
  });

  it.each(['move', 'stepOn'] as const)('refuses %s', (action) => {
    const { of } = turn((robot) => robot[action](1, 0));
    expect(of('fault')[0]!.message).toBe(`${action}(1, 0): that cell is a wall`);
  });

  it('does not stop a scout', () => {
    const { of } = play('5 1 1', ['wall: 2 0', 'ScoutBot A 0 0', 'Dummy B 4 0']);
    expect(of('scout')[0]!.enemies).toEqual([{ x: 4, y: 0 }]);
  });

  it('ends a shot and hides cells for a viewer', () => {
    const types = { Mine: scripted((robot) => void (robot.look(3, 0), robot.fire(4, 0))) };
    const text = 'M by N: 5 1\nsteps: 1\nwall: 3 0\nMine A 0 0\nMadbot B 4 0';
    const battle = new Battle(parseScenario(text, { types }), { seed: 1, types });
    const timeline = new Timeline(new Recording(battle.header, battle.events()));
    timeline.seekStep(1);
    expect(timeline.stepSummary().shots[0]!.to).toEqual({ x: 3, y: 0 });
    expect(timeline.sightOf(0, 1).cells.map(cellOf)).toEqual(['2,0']);
    expect([...timeline.recording.events()].find(({ type }) => type === 'fire')).toMatchObject({
      blockedBy: 'wall',
    });
  });
});

it.each([
  ['a few walls', '4 2 1', 'wall: 0 0 to 1 1', 4],
  ['mostly walls', '40 2 1', 'wall: 0 0 to 37 1', 4],
])('a robot enters on any open cell alike, on a field of %s', (_, header, wall, open) => {
  const cells = seeds(400).map(
    (seed) => play(header, [wall, 'Dummy A random'], { seed }).of('enter')[0]!,
  );
  expect(unevenness(cells.map(cellOf), open)).toBeLessThan(4);
});

it('a field of 4,000 x 4,000 with 10,000 walls opens and plays', () => {
  const walls = seeds(10_000).map((at) => {
    const [x, y] = [40 * (at % 100), 40 * Math.floor(at / 100)];
    return `wall: ${x} ${y} to ${x + 30} ${y + (at % 7)}`;
  });
  const robots = ['UltimateRobot A random', 'Hunter B random', 'JumpBot C random'];
  const { of, result } = play('4000 4000 50', [...walls, ...robots]);
  expect([result.steps, of('fault')]).toEqual([50, []]);
  expect(of('fire').some(({ blockedBy }) => blockedBy === 'wall')).toBe(true);
});
