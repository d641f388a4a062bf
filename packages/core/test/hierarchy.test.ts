import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { ABILITIES } from '../src/robot/abilities.ts';
import { BUILT_IN_TYPES } from '../src/robots/built-in-types.ts';
import {
  inherit,
  RoboCop,
  RoboTank,
  Robot,
  ShootingRobot,
  Terminator,
  TerminatorRoboCop,
  BlueThunder,
} from '../src/index.ts';
import { play } from './rig.ts';

describe('the abilities', () => {
  it.each([
    ['RoboCop', 'Seeing Moving Shooting'],
    ['Terminator', 'Seeing Stepping Moving'],
    ['TerminatorRoboCop', 'Seeing Stepping Moving Shooting'],
    ['BlueThunder', 'Shooting'],
    ['Madbot', 'Shooting'],
    ['RoboTank', 'Shooting'],
    ['UltimateRobot', 'Seeing Stepping Moving Shooting'],
  ])('%s is an instance of exactly: %s', (name, abilities) => {
    const robot = new BUILT_IN_TYPES[name]!();
    const held = Object.entries(ABILITIES).filter(([, ability]) => robot instanceof ability);
    expect(held.map(([key]) => key.replace('Robot', '')).join(' ')).toBe(abilities);
    expect(robot).toBeInstanceOf(Robot);
  });

  it('extend Robot and share no member', () => {
    const members = Object.values(ABILITIES).flatMap((ability) => {
      expect(Object.getPrototypeOf(ability)).toBe(Robot);
      return Object.getOwnPropertyNames(ability.prototype).filter((key) => key !== 'constructor');
    });
    expect(members.sort()).toEqual(['chooseUpgrade', 'fire', 'look', 'move', 'stepOn', 'view']);
  });

  it.each([null, undefined, 1, {}])('%j is no robot', (value) => {
    expect((value as unknown) instanceof Robot).toBe(false);
  });
});

describe('inherit', () => {
  it("gives TerminatorRoboCop its parents' very methods", () => {
    const hybrid = new TerminatorRoboCop();
    expect([
      hybrid instanceof Terminator,
      hybrid instanceof RoboCop,
      hybrid instanceof RoboTank,
    ]).toEqual([true, true, false]);
    expect(hybrid.onStep).toBe(Terminator.prototype.onStep);
    expect(hybrid.onFire).toBe(RoboCop.prototype.onFire);
  });

  it('gives every parent its fields, private ones too', () => {
    class Counter extends ShootingRobot {
      #turns = this.width;
      onFire() {
        this.say(`${++this.#turns}`);
      }
    }
    const types = {
      A: class extends inherit(Terminator, Counter) {},
      B: class extends inherit(Terminator, BlueThunder) {},
    };
    const { of } = play('50 50 2', ['A A 5 5', 'B B 40 40'], { types });
    expect(of('say').map(({ text }) => text)).toEqual(['51', '52']);
    expect(of('fire')[1]).toMatchObject({ x: of('move', 1)[1]!.x + 1, y: of('move', 1)[1]!.y - 1 });
  });

  it("prefers an heir's method to the shared ancestor's, whichever parent it is", () => {
    class Plain extends RoboCop {}
    class Pacifist extends RoboCop {
      onFire() {}
    }
    expect(new (class extends inherit(Plain, Pacifist) {})().onFire).toBe(
      Pacifist.prototype.onFire,
    );
  });
});

describe('a diamond', () => {
  const built: string[] = [];
  class Base extends RoboCop {
    ammo = 10;
    colour = 'grey';
    #secret = 7;
    constructor(readonly size = 1) {
      super();
      built.push('Base');
    }
    get secret() {
      return this.#secret;
    }
  }
  class A extends Base {
    ammo = 30;
    badge = 'A';
    constructor() {
      super(5);
      built.push('A');
    }
  }
  class B extends Base {
    colour = 'blue';
    badge = 'B';
    constructor() {
      super();
      built.push('B');
    }
  }
  const make = (...parents) => new (class extends inherit(...parents) {})();

  it("builds its base once, and an heir's field beats the base's", () => {
    built.length = 0;
    expect(make(A, B)).toMatchObject({ ammo: 30, colour: 'blue', badge: 'A', size: 5, secret: 7 });
    expect(built).toEqual(['Base', 'B', 'A']);
    expect(make(B, A)).toMatchObject({ ammo: 30, colour: 'blue', badge: 'B' });
    expect(make(Base, A)).toMatchObject({ ammo: 30, badge: 'A' });
  });

  it('may be the parent of another', () => {
    class Both extends inherit(A, B) {
      badge = 'Both';
    }
    class C extends Base {
      extra = true;
    }
    built.length = 0;
    expect(make(C, Both)).toMatchObject({ ammo: 30, colour: 'blue', badge: 'Both', extra: true });
    expect(built).toEqual(['Base', 'B', 'A']);
  });

  it('leaves its parents as they were, also when a constructor throws', () => {
    class Broken extends Base {
      constructor() {
        super(JSON.parse('{'));
      }
    }
    expect(() => make(A, Broken, B)).toThrow(SyntaxError);
    expect([A, Broken, B].map(Object.getPrototypeOf)).toEqual([Base, Base, Base]);
    expect(new A().colour).toBe('grey');
  });
});

describe("a user's subclass", () => {
  const robots = (type: string) => [`${type} A random`, 'Madbot B random', 'Madbot C random'];

  it('fights like the built-in', () => {
    class Mine extends RoboCop {
      static upgrade = 'TerminatorRoboCop';
    }
    const { events } = play('6 6 200', robots('Mine'), { types: { Mine } });
    expect(events).toEqual(play('6 6 200', robots('RoboCop')).events);
    expect(events).toContainEqual({ type: 'upgrade', robot: 0, to: 'TerminatorRoboCop' });
  });

  it('keeps its code if it names no upgrade', () => {
    const { result } = play('6 6 200', robots('Mine'), {
      types: { Mine: class extends RoboCop {} },
    });
    expect(result.robots[0]).toMatchObject({ type: 'Mine', kills: 6, upgrades: 0 });
  });
});

it('the compiler knows the hierarchy', () => {
  const lines = [
    "import { BlueThunder, inherit, MovingRobot, RoboCop, Robot, SeeingRobot, Terminator } from '../src/index.ts';",
    'export const narrows = (robot: Robot) => robot instanceof SeeingRobot && robot.look(0, 0);',
    'export class Forgetful extends inherit(SeeingRobot, MovingRobot) { onLook() {} }',
    'new Terminator().fire(1, 0);',
    'new BlueThunder().move(1, 0);',
    'new RoboCop().x;',
    'new SeeingRobot();',
  ];
  const path = fileURLToPath(new URL('sample.ts', import.meta.url)).replaceAll('\\', '/');
  const options = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    types: [],
    lib: ['lib.es2023.d.ts'],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? lines.join('\n') : readFile(name));
  const program = ts.createProgram([path], options, host);
  const sample = program.getSourceFile(path)!;
  const errors = program
    .getSemanticDiagnostics(sample)
    .map(({ start, messageText }) => [
      sample.getLineAndCharacterOfPosition(start!).line + 1,
      ts.flattenDiagnosticMessageText(messageText, ' '),
    ]);
  expect(errors).toEqual([
    [3, expect.stringContaining('does not implement inherited abstract member onMove')],
    [4, expect.stringContaining("'fire' does not exist")],
    [5, expect.stringContaining("'move' does not exist")],
    [6, expect.stringContaining("'x' is protected")],
    [7, expect.stringContaining('abstract class')],
  ]);
});
