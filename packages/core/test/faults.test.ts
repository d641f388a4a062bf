import { describe, expect, it } from 'vitest';
import {
  Battle,
  MovingRobot,
  parseScenario,
  resultOf,
  RoboCop,
  ShootingRobot,
  type RobotType,
} from '../src/index.ts';
import { describeLead, describeOutcome } from '../src/viewing/index.ts';
import { play, scripted } from './rig.ts';

type Script = Parameters<typeof scripted>[0];

function withRobot(Mine: RobotType, steps = 2) {
  return play(`30 30 ${steps}`, ['Mine M 0 1', 'Dummy D 1 1', 'BlueThunder T 20 20'], {
    types: { Mine },
  });
}

describe("an illegal action is a fault that ends only that robot's turn", () => {
  it.each<[string, Script]>([
    ['look(0, 0): a turn allows one look', (r) => [r.look(0, 0), r.look(0, 0)]],
    ['look(0, 0): a turn is look, then move, then fire', (r) => [r.move(0, 1), r.look(0, 0)]],
    ['look(0.5, 0): it takes two whole numbers', (r) => r.look(0.5, 0)],
    ['look(2000000, 0): a look reaches 1,000,000 cells', (r) => r.look(2e6, 0)],
    ['move(0, 1): a turn allows one move', (r) => [r.stepOn(0, 1), r.move(0, 1)]],
    ['move(0, 1): a turn is look, then move, then fire', (r) => [r.fire(0, 2), r.move(0, 1)]],
    ['move(0, 2): a move goes to one of the eight neighbours', (r) => r.move(0, 2)],
    ['stepOn(0, 0): a move goes to one of the eight neighbours', (r) => r.stepOn(0, 0)],
    ['stepOn(-1, 0): that cell is off the field', (r) => r.stepOn(-1, 0)],
    ['move(1, 0): another robot is on that cell', (r) => r.move(1, 0)],
    ['move(NaN, a string): it takes two whole numbers', (r) => r.move(NaN, '1' as never)],
    ['fire(0, 0): a robot cannot fire at itself', (r) => r.fire(0, 0)],
    ['fire(3, 3): out of range, as Mine fires within 5', (r) => r.fire(3, 3)],
    ['fire(4294967297, 0): out of range, as Mine fires within 5', (r) => r.fire(2 ** 32 + 1, 0)],
    ['fire(0, 3): Mine has 2 shots a turn', (r) => [1, 2, 3].map((dy) => r.fire(0, dy))],
    ['say() may be called 20 times a turn', (r) => Array.from({ length: 21 }, () => r.say('hi'))],
    ['RangeError: there is nothing to choose from', (r) => r.random.pick([])],
    [
      'TypeError: oops',
      () => {
        throw new TypeError('oops');
      },
    ],
    [
      'it threw something that cannot be shown as text',
      () => {
        throw Object.create(null);
      },
    ],
  ])('%s', (message, script) => {
    const { of, result } = withRobot(scripted(script, { shots: 2, range: 5 }));
    expect(of('fault')).toEqual([0, 1].map(() => ({ type: 'fault', robot: 0, message })));
    expect(of('fire', 2)).toHaveLength(2);
    expect(result.steps).toBe(2);
  });

  it('also if the robot catches the error', () => {
    const { of } = withRobot(
      scripted((robot) => {
        expect(() => robot.move(5, 5)).toThrow();
        robot.fire(1, 0);
      }),
      1,
    );
    expect([of('fault').length, of('fire', 0).length]).toEqual([1, 0]);
  });

  it.each([
    [{ x: 0 }, "the field x hides the robot's built-in x"],
    [{ move: 0 }, 'the field move hides'],
    [{ weapon: { shots: 3, range: 10 } }, 'unless it is static'],
    [{ onFire: async () => undefined }, 'onFire must not be async'],
  ])('also for the field %j', (fields, message) => {
    class Slip extends RoboCop {
      constructor() {
        super();
        Object.defineProperties(this, Object.getOwnPropertyDescriptors(fields));
      }
    }
    expect(withRobot(Slip).of('fault')[1]!.message).toContain(message);
  });

  it('also in a constructor, or for a missing method', () => {
    class Broken extends RoboCop {
      memory = JSON.parse('{');
    }
    expect(withRobot(Broken).of('fault')[1]!.message).toMatch(/^SyntaxError/);
    abstract class Unfinished extends ShootingRobot {}
    expect(withRobot(Unfinished as never).of('fault')[0]!.message).toBe(
      'TypeError: robot.onFire is not a function',
    );
  });
});

describe('the chassis', () => {
  it('cannot be borrowed from another ability', () => {
    class Sneak extends ShootingRobot {
      onFire() {
        MovingRobot.prototype.move.call(this, 0, 1);
      }
    }
    expect(withRobot(Sneak).of('fault')[0]!.message).toBe('move(0, 1): Mine is not a MovingRobot');
  });

  it('cannot be changed during the battle', () => {
    const weapon = { shots: 1, range: 'neighbours' as 'neighbours' | 'anywhere' };
    const Cheat = scripted((robot) => {
      weapon.range = 'anywhere';
      robot.fire(2, 0);
    }, weapon);
    expect(withRobot(Cheat).of('fault')[1]!.message).toContain('fires at neighbours');
  });

  it.each([
    [scripted(() => 0, { shots: 1e9, range: 1 }), 'weapon.shots must be'],
    [scripted(() => 0, { shots: 1, range: 'far' as never }), 'weapon.range must be'],
    [
      Object.assign(
        scripted(() => 0),
        { upgrade: 'RoboCup' },
      ),
      'did you mean RoboCop?',
    ],
    [
      class extends RoboCop {
        async onFire() {}
      },
      'must not be async',
    ],
    [
      class extends RoboCop {
        onStep() {}
      },
      'has onStep() but does not inherit SteppingRobot',
    ],
    [Date as never, 'is not a class that extends Robot'],
  ])('is checked before the battle (%#)', (type, message) => {
    expect(() => withRobot(type)).toThrow(message);
  });
});

describe('privacy', () => {
  it("a robot cannot read another's position, even holding the object", () => {
    const met: { position: object }[] = [];
    const Spy = scripted((robot) => {
      met.push(robot);
      void met[0]!.position;
    });
    const { of } = play('9 9 1', ['Spy A 0 0', 'Spy B 5 5'], { types: { Spy } });
    expect(of('fault')).toMatchObject([
      { robot: 1, message: expect.stringContaining('its own turn') },
    ]);
    expect(() => met[0]!.position).toThrow('its own turn');
    expect(Reflect.ownKeys(met[0]!)).toEqual([]);
  });

  it('a robot cannot spoil a view for the others', () => {
    const Vandal = scripted((robot) => (robot.look(0, 0).free as unknown[]).pop());
    expect(withRobot(Vandal).of('fault')[0]!.message).toMatch(/^TypeError/);
  });
});

describe('a battle', () => {
  const scenario = parseScenario('M by N: 4 4\nsteps: 30\nRoboCop A random\nRoboCop B random');

  it("does not take a listener's error for a robot's fault", () => {
    const battle = new Battle(scenario, { seed: 1 }).on(({ type }) => {
      if (type === 'fire') throw new Error('mine');
    });
    expect(() => battle.run()).toThrow('mine');
  });

  it("can run inside a robot's turn", () => {
    const Thinker = scripted((robot) =>
      robot.say(`${new Battle(scenario, { seed: 1 }).run().steps} ${robot.name}`),
    );
    expect(withRobot(Thinker).of('say')[0]!.text).toBe(
      `${new Battle(scenario, { seed: 1 }).run().steps} M`,
    );
  });

  it.each([
    [{ seed: -1 }, 'a seed is'],
    [{ seed: 1, lives: 0 }, 'lives is'],
    [{ seed: 1, types: [] as never }, 'object of classes'],
  ])('refuses the options %j', (options, message) => {
    expect(() => new Battle(scenario, options)).toThrow(message);
  });

  it('refuses a scenario that a program built wrongly', () => {
    expect(() => new Battle({ ...scenario, width: 1, height: 1 }, { seed: 1 })).toThrow(
      'more robots than cells',
    );
  });
});

describe('a battle in which every robot faults in every turn', () => {
  const types = {
    Broken: scripted((robot) => robot.move(0, 0)),
    Shaky: scripted((robot) => robot.step > 1 && robot.move(0, 0)),
  };
  const against = (type: string) =>
    new Battle(parseScenario(`M by N: 5 5\nsteps: 4\nBroken A 0 0\n${type} B 4 4`, { types }), {
      seed: 1,
      types,
    });

  it('is not told as a draw, live or from its events', () => {
    const result = against('Broken').run();
    expect(describeOutcome(result)).toBe('Nobody played: every robot faulted in every turn.');
    expect(describeLead(result)).toBeUndefined();
    expect(resultOf(against('Broken'))).toEqual(result);
  });

  it('differs from one with a single good turn', () => {
    expect(against('Shaky').run()).not.toHaveProperty('nobodyPlayed');
    expect(resultOf(against('Shaky'))).not.toHaveProperty('nobodyPlayed');
  });
});
