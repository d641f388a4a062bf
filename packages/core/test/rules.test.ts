import { describe, expect, it } from 'vitest';
import { Battle, computeOdds, deriveSeed, parseScenario, type View } from '../src/index.ts';
import { withStandings } from '../src/model/standings.ts';
import { cellOf, play, scripted, seeds, unevenness } from './rig.ts';

describe('the chosen rules', () => {
  it('places fixed robots first, and random ones evenly on what is left', () => {
    const cells = seeds(600).map((seed) =>
      cellOf(play('3 2 1', ['Dummy A random', 'Dummy B 2 1'], { seed }).of('enter', 0)[0]!),
    );
    expect(cells).not.toContain('2,1');
    expect(unevenness(cells, 5)).toBeLessThan(4);
  });

  it('fills crossing rows and columns whatever the dice say', () => {
    for (const seed of seeds(50)) {
      const robots = ['Dummy A 0 random', 'Dummy B random 0', 'Dummy C random 0', 'Dummy D random'];
      const [a, , , d] = play('2 2 1', robots, { seed }).of('enter').map(cellOf);
      expect([a, d]).toEqual(['0,1', '1,1']);
    }
  });

  it('lets one robot a step re-enter, first in first out, to act in its usual slot', () => {
    const Gunner = scripted((robot) => {
      if (robot.step === 1) for (const dx of [2, 1]) robot.fire(dx, 0);
    });
    const Talker = scripted((robot) => robot.say('here'));
    const { events } = play(
      '9 9 3',
      ['Gunner G 0 0', 'Talker A 1 0', 'Talker B 2 0', 'Talker C 3 0'],
      { types: { Gunner, Talker } },
    );
    const story = events
      .slice(4)
      .flatMap((event) =>
        event.type === 'step'
          ? '|'
          : event.type === 'enter'
            ? `+${event.robot}`
            : event.type === 'say'
              ? event.robot
              : [],
      );
    expect(story.join(' ')).toBe('| 3 | +2 2 3 | +1 1 2 3');
  });

  it('re-enters evenly on an empty cell', () => {
    const Gunner = scripted((robot) => robot.step === 1 && robot.fire(1, 0));
    const cells = seeds(500).map((seed) =>
      cellOf(
        play('3 2 2', ['Gunner G 0 0', 'Dummy D 1 0'], { seed, types: { Gunner } }).of(
          'enter',
          1,
        )[1]!,
      ),
    );
    expect(cells).not.toContain('0,0');
    expect(unevenness(cells, 5)).toBeLessThan(4);
  });

  it('keeps aim and progress through a re-entry', () => {
    const Gunner = scripted((robot) => robot.step === 2 && robot.fire(5, 5));
    const { of } = play('99 99 3', ['BlueThunder T 5 5', 'Gunner G 0 0'], { types: { Gunner } });
    const back = of('enter', 0)[1]!;
    expect(of('fire', 0)[2]).toMatchObject({ x: back.x + 1, y: back.y });

    // Two kills, a death, and then the third kill.
    const Trader = scripted((robot) => {
      if (robot.step === 1) for (const dx of [1, 2]) robot.fire(dx, 0);
      else if (robot.step === 4) robot.fire(3 - robot.position.x, 0 - robot.position.y);
    });
    const Avenger = scripted((robot) => robot.step === 1 && robot.fire(-3, 0));
    const robots = ['Trader T 0 0', 'Dummy A 1 0', 'Dummy B 2 0', 'Avenger V 3 0'];
    const types = { Trader: Object.assign(Trader, { upgrade: 'Dummy' }), Avenger };
    const { result } = play('9 9 4', robots, { types });
    expect(result.robots[0]).toMatchObject({ lives: 2, kills: 3, upgrades: 1 });
  });

  it.each([3, 4])(
    'makes destruction number %i final, and ends with that turn played out',
    (lives) => {
      const { events, of, result } = play('2 1 99', ['RoboCop A 0 0', 'Dummy D 1 0'], {
        lives: lives === 3 ? undefined : lives,
      });
      expect(of('kill').map((kill) => kill.lives)).toEqual([3, 2, 1, 0].slice(-lives));
      expect(result).toMatchObject({ steps: lives, reason: 'last-robot', winner: 'A' });
      const ending = events.slice(-4).map((event) => event.type);
      expect(ending).toEqual(
        lives === 3 ? ['fire', 'fire', 'upgrade', 'end'] : ['fire', 'fire', 'fire', 'end'],
      );
    },
  );

  it('counts a robot in the queue as alive, and names no winner at time-up', () => {
    const { result } = play('2 1 2', ['Madbot A 0 0', 'Dummy D 1 0']);
    expect(result).toMatchObject({ steps: 2, reason: 'time-up', winner: null });
    expect(result.robots.map(({ rank }) => rank)).toEqual([1, 2]);
  });

  it('ranks by lives, then kills, then later elimination, and shares ties', () => {
    const merits = [
      [0, 1, 1],
      [0, 1, 2],
      [0, 5, 3],
      [1, 0, 0],
      [2, 0, 0],
      [1, 0, 0],
    ];
    const robots = merits.map(([lives, kills, eliminated]) => {
      return {
        name: '',
        type: '',
        upgrades: 0,
        lives: lives!,
        kills: kills!,
        eliminated: eliminated!,
      };
    });
    const outcome = { seed: 1, steps: 1, reason: 'time-up', winner: null } as const;
    const result = withStandings(outcome, { width: 9, height: 9, steps: 1, robots: [] }, robots);
    expect(result.robots.map(({ rank }) => rank)).toEqual([6, 5, 4, 2, 1, 2]);
  });

  it('upgrades after the turn, and counts again from 0', () => {
    const Second = Object.assign(
      scripted((robot) => [1, 2].forEach((dx) => robot.fire(dx, 1))),
      { upgrade: 'Dummy' },
    );
    const First = Object.assign(
      scripted((robot) => [1, 2, 3, 4].forEach((dx) => robot.fire(dx, 0)), { shots: 4, range: 9 }),
      { upgrade: Second },
    );
    const dummies = ['1 0', '2 0', '3 0', '4 0', '1 1', '2 1'].map((at, n) => `Dummy D${n} ${at}`);
    const { result } = play('5 2 2', ['First F 0 0', ...dummies], {
      lives: 1,
      types: { First, Second },
    });
    expect(result.robots[0]).toMatchObject({ type: 'Second', kills: 6, upgrades: 1 });
  });

  it('tells a robot about itself, the step and the field', () => {
    const Knower = scripted((robot) => {
      const { name, position, lives, kills, step, width, height } = robot;
      robot.say(JSON.stringify([name, position, lives, kills, step, width, height]));
    });
    const [, second] = play('7 5 2', ['Knower K 6 4', 'Dummy D 0 0'], { types: { Knower } }).of(
      'say',
    );
    expect(second!.text).toBe('["K",{"x":6,"y":4},3,0,2,7,5]');
  });

  it('shows the 3 x 3 cells around any offset, with the edge and without the robot itself', () => {
    const views: View[] = [];
    const Looker = scripted((robot) => {
      expect(robot.view.cells).toEqual([]);
      views.push(
        robot.look(
          ...(
            [
              [8, 0],
              [1, 0],
              [0, 0],
              [-500, 0],
            ] as [number, number][]
          )[robot.step - 1]!,
        ),
      );
    });
    const { of } = play('9 2 4', ['Looker L 0 0', 'Dummy D 8 1', 'Dummy E 1 1'], {
      types: { Looker },
    });
    const pictures = views.map(({ cells }) =>
      cells.map((cell) => (cell.enemy ? 'E' : cell.inField ? '.' : '#')).join(''),
    );
    expect(pictures).toEqual(['###..#.E#', '###....E.', '####..#.E', '#########']);
    expect(views[0]!.enemies).toMatchObject([{ dx: 8, dy: 1 }]);
    expect(views[2]!.free).toMatchObject([
      { dx: 1, dy: 0 },
      { dx: 0, dy: 1 },
    ]);
    expect(of('look')[0]).toMatchObject({ x: 8, y: 0, enemies: [{ x: 8, y: 1 }] });
    expect(of('fault')).toEqual([]);
  });

  it('ends at once with a single robot', () => {
    expect(play('1 1 9', ['RoboCop A 0 0']).result).toMatchObject({ steps: 0, winner: 'A' });
  });
});

describe('seeds', () => {
  it("changing one robot leaves the placement and the others' dice alone", () => {
    const [a, b] = ['Madbot', 'Terminator'].map((type) =>
      play('900 900 20', [`${type} A random`, 'RoboCop B random']),
    );
    expect(a!.of('enter')).toEqual(b!.of('enter'));
    expect(a!.of('fire', 1)).toEqual(b!.of('fire', 1));
  });

  it('odds are the battles of the derived seeds', () => {
    const scenario = parseScenario(
      'M by N: 5 5\nsteps: 12\nRoboCop A random\nTerminator B random\nMadbot C 2 2',
    );
    const results = seeds(50).map((index) =>
      new Battle(scenario, { seed: deriveSeed(9, index) }).run(),
    );
    const mean = (of: (result: (typeof results)[0]) => number) =>
      results.reduce((sum, each) => sum + of(each), 0) / 50;
    const odds = computeOdds(scenario, { seed: 9, battles: 50 });
    expect(odds.steps.mean).toBe(mean(({ steps }) => steps));
    expect(odds.robots[1]).toMatchObject({
      kills: { mean: mean(({ robots }) => robots[1]!.kills) },
      wins: { mean: mean(({ winner }) => Number(winner === 'B')) },
      first: { mean: mean(({ robots }) => Number(robots[1]!.rank === 1)) },
    });
  });
});
