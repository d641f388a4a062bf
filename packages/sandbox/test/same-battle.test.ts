import { CLASSIC_TYPES } from '@robotwar/core/internal/robots';
import { describe, expect, test } from 'vitest';
import { genericStarter, robotStarter } from '../dist/starters.js';
import { APART, eventsOf, faultsIn, firing, saidIn, sandboxed, trusted } from './battles.ts';

const crowd = (type: string) =>
  `M by N: 7 6\nsteps: 60\n${['A', 'B', 'C'].map((name) => `${type} ${name} random`).join('\n')}
  Terminator T random\nMadbot M random\nBlueThunder U random\nRoboTank K random`;

/** The events of a few battles, which must be the same inside and outside the sandbox. */
async function playBothWays(code: string, scenario = crowd('Mine')) {
  const [inside, outside] = [await sandboxed(code, scenario), trusted(code)];
  return [1, 2, 3, 4].flatMap((seed) => {
    const events = eventsOf(inside, scenario, seed);
    expect(events).toEqual(eventsOf(outside, scenario, seed));
    return events;
  });
}

describe('a robot fights the same battle inside and outside the sandbox', () => {
  test.each(Object.keys(CLASSIC_TYPES))('as an heir of %s, and as that type', async (type) => {
    const code = `import { ${type} } from '@robotwar/core';
      export class Mine extends ${type} { static upgrade = ${type}.hasOwnProperty('upgrade') ? ${type}.upgrade : undefined; }`;
    const events = await playBothWays(code);
    expect(events).toEqual([1, 2, 3, 4].flatMap((seed) => eventsOf({}, crowd(type), seed)));
    expect(events.some((event) => event.type === 'kill' && event.robot < 3)).toBe(true);
  });

  test('when it replaces a method of its own', async () => {
    const events = await playBothWays(`import { RoboCop } from '@robotwar/core';
      export class Mine extends RoboCop { onFire() { this.onFire = () => this.say('second'); } }`);
    expect(saidIn(events)).toContain('second');
  });

  test('as a diamond with a weapon of its own', async () => {
    const events = await playBothWays(`import { inherit, RoboCop } from '@robotwar/core';
      class Base extends RoboCop { static weapon = { shots: 1, range: 2 }; ammo = 10; #dice = this.random.float(); }
      class A extends Base { ammo = 30; }
      class B extends Base { onMove() { this.say(this.ammo); } }
      export class Mine extends inherit(A, B) {}`);
    expect([new Set(saidIn(events)), faultsIn(events)]).toEqual([new Set(['30']), []]);
  });

  test.each([
    "import * as library from '@robotwar/core';",
    "const library = require('@robotwar/core');",
  ])('when it computes a name after %s', async (top) => {
    const events = await playBothWays(top + firing("this.say(typeof library['Bat' + 'tle']);"));
    expect(new Set(saidIn(events))).toEqual(new Set(['function']));
  });

  test('when it plays a battle of its own', async () => {
    const inner = `const scenario = parseScenario('M by N: 3 3\\nsteps: 2\\nMadbot A 0 0\\nMadbot B 2 2');
      this.say(new Battle(scenario, { seed: 1 }).run().steps);`;
    const code = `import { Battle, parseScenario } from '@robotwar/core';${firing(inner)}`;
    const events = await playBothWays(code, APART);
    expect([new Set(saidIn(events)), faultsIn(events)]).toEqual([new Set(['2']), []]);
  });

  test('as the starter', async () => {
    const events = await playBothWays(robotStarter('Mine'));
    expect(saidIn(events)).toContain('Got you!');
    expect(faultsIn(events)).toEqual([]);
  });

  test('through upgrades by name, to a class that is not exported, and to a built-in', async () => {
    const events = await playBothWays(
      `import { Hunter, RoboTank } from '@robotwar/core';
      class Third extends Hunter { static upgrade = RoboTank; }
      export class Second extends Hunter { static upgrade = Third; }
      export default class Mine extends Hunter { static upgrade = 'Second'; }`,
      `M by N: 6 6\nsteps: 60\nMine A random\n${[...'BCDEFGHIJK'].map((name) => `BlueThunder ${name} random`).join('\n')}`,
    );
    const upgrades = events.flatMap((e) => (e.type === 'upgrade' && e.robot === 0 ? [e.to] : []));
    expect(upgrades).toEqual(expect.arrayContaining(['Second', 'Third', 'RoboTank']));
  });

  test('with say, console, Math.random, far looks and all that it can sense', async () => {
    const events = await playBothWays(`import { RoboCop } from '@robotwar/core';
      const atLoad = Math.random();
      export class Mine extends RoboCop {
        born = [this.name, this.step, Math.random(), atLoad];
        onLook() {
          const far = () => Math.floor(Math.random() * 19) - 9;
          const { cells, enemies, free } = this.look(far(), far());
          console.log(cells.map((cell) => +cell.inField).join(''), enemies, free.length);
        }
        onMove() {}
        onFire() {
          super.onFire();
          this.say([this.born, this.x, this.y, this.lives, this.kills, this.width, this.height]);
          this.say('é\\0😀\\ud800' + 'x'.repeat(400));
        }
      }`);
    expect(new Set(saidIn(events)).size).toBeGreaterThan(50);
    expect(faultsIn(events)).toEqual([]);
  });

  test('among walls and teammates, with the radio', async () => {
    const events = await playBothWays(
      `import { Seeker } from '@robotwar/core';
      export class Mine extends Seeker {
        onFire() {
          const friends = this.view.cells.map((cell) => +cell.friend + 2 * cell.inField).join('');
          this.say(JSON.stringify([friends, this.isWall(1, 0), this.inField(0, 1), this.hasLineTo(3, -1), this.messages]));
          super.onFire();
          this.send(this.step === 3 ? [1n] : [this.x, this.y / 3]);
        }
      }`,
      `${crowd('Mine')}\nwall: 3 1 to 3 4\nwall: 0 3\nteam Red: A, B, C`,
    );
    expect(saidIn(events).join()).toMatch(/"from":"B"/);
    expect(new Set(faultsIn(events))).toEqual(
      new Set(['send(): it takes a list of up to 16 finite numbers (Mine.ts:7)']),
    );
  });

  test('with dice of every size, thrown in drawings too', async () => {
    const events = await playBothWays(
      `import { draw } from '@robotwar/core';${firing(`const { random } = this;
      const mark = () => [{ x: random.below(9), y: 0, text: random.float() }];
      draw(this, () => (mark(), draw(this, mark), mark()));
      this.say([random.below(1), random.below(32768), random.below(2 ** 31 - 1), random.float()]);`)}`,
      APART,
    );
    expect([new Set(saidIn(events)).size, faultsIn(events)]).toEqual([40, []]);
  });

  test.each([
    ['this.fire(5, 5);', 'fire(5, 5): out of range, as Mine fires at neighbours'],
    ['this.fire(0.5, NaN);', 'fire(0.5, NaN): it takes two whole numbers'],
    ['this.fire(2 ** 32, 1);', 'fire(4294967296, 1): out of range, as Mine fires at neighbours'],
    ['this.fire("1");', 'fire(a string, undefined): it takes two whole numbers'],
    ['try { this.fire(0, 0); } catch {}', 'fire(0, 0): a robot cannot fire at itself'],
    ['throw new RangeError("oops");', 'RangeError: oops'],
    ['this.random.pick([]);', 'RangeError: there is nothing to choose from'],
    [
      'this.random.below(1.5);',
      'RangeError: below() takes a whole number from 1 to 2147483647, not 1.5',
    ],
  ])('and makes the same fault with %s', async (code, message) => {
    const faults = faultsIn(await playBothWays(firing(code), APART));
    expect(faults).toHaveLength(40);
    expect(faults[0]).toBe(`${message} (Mine.ts:4)`);
  });
});

describe('so does a robot of the 2025 edition', () => {
  const mixed = (type: string) => `${crowd(type)}\nHideBot H random\nTrackBot R random`;
  const kinds = (events) => events.filter(({ robot }) => robot < 3).map(({ type }) => type);

  test('as a plain heir, with every upgrade', async () => {
    const events = await playBothWays(
      `import { GenericRobot, ScoutBot } from '@robotwar/core';
      export class Mine extends GenericRobot {
        static startsWith = [ScoutBot];
        onMove() {
          super.onMove();
          this.say(JSON.stringify([this.shells, this.heldUpgrades, this.usesLeft('hide'), this.view.enemies.length, this.freeNeighbours.length, this.knownEnemies[0]]));
        }
      }`,
      mixed('Mine'),
    );
    expect(kinds(events)).toEqual(
      expect.arrayContaining(['scout', 'hide', 'jump', 'track', 'miss', 'upgrade']),
    );
    expect(faultsIn(events)).toEqual([]);
  });

  test('as the starter', async () => {
    const events = await playBothWays(genericStarter('Mine'), mixed('Mine'));
    expect([new Set(saidIn(events)), faultsIn(events)]).toEqual([
      new Set(['Got you!', 'Missed.']),
      [],
    ]);
  });

  test("as a user's own upgrade", async () => {
    const events = await playBothWays(
      `import { ShootingUpgrade } from '@robotwar/core';
      export class Mine extends ShootingUpgrade { range = 5; shells = 2; }`,
      mixed('Mine'),
    );
    expect(events[0].loadout).toMatchObject({ type: 'Mine', shells: 2 });
  });

  test.each([
    ['onMove() { this.hide(); }', 'hide(): it has no hides left'],
    ['onMove() { this.jump("far"); }', 'jump(a string, undefined): it takes two whole numbers'],
    ['chooseUpgrade() { return {}; }', 'chooseUpgrade() must return'],
    ['chooseUpgrade() { this.look(0, 0); }', 'the turn is over'],
  ])('and makes the same fault with %s', async (method, message) => {
    const code = `import { GenericRobot } from '@robotwar/core';
      export class Mine extends GenericRobot { ${method} }`;
    expect(faultsIn(await playBothWays(code, mixed('Mine')))[0]).toContain(message);
  });
});

test("Math.random is the robot's own stream", async () => {
  const said = async (code: string) => saidIn(await playBothWays(firing(code), APART));
  expect(await said('this.say(Math.random());')).toEqual(
    await said('this.say(this.random.float());'),
  );
});
