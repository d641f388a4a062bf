import { describe, expect, it } from 'vitest';
import { RoboCop, RoboTank, Terminator } from '../src/index.ts';
import { CLASSIC_TYPES } from '../src/robots/built-in-types.ts';
import { play } from './rig.ts';

// Spotter holds its fire until it knows of an enemy.
const armed = Object.keys(CLASSIC_TYPES).filter(
  (name) => CLASSIC_TYPES[name].weapon && name !== 'Spotter',
);
const apart = ['Mine A 5 5', 'Dummy B 199 199'];

describe.each(armed)('a subclass of %s', (name) => {
  it.each([
    [1, 'neighbours'],
    [1, 2],
    [5, 12],
    [2, 60],
    [2, 'anywhere'],
  ])('fires the %i shots of its own weapon, within the range %s', (shots, range) => {
    const Mine = Object.assign(class extends CLASSIC_TYPES[name] {}, { weapon: { shots, range } });
    const { of } = play('200 200 20', apart, { types: { Mine } });
    expect(of('fault')).toEqual([]);
    expect(of('fire')).toHaveLength(20 * shots);
  });

  it('keeps within a range that has no diagonal', () => {
    const Mine = Object.assign(class extends CLASSIC_TYPES[name] {}, {
      weapon: { shots: 1, range: 1 },
    });
    expect(play('200 200 20', apart, { types: { Mine } }).of('fault')).toEqual([]);
  });
});

it.each([RoboCop, RoboTank])(
  'super.onFire() leaves a subclass the shot that it added',
  (Parent) => {
    const shots = Parent.weapon.shots + 1;
    class Mine extends Parent {
      static weapon = { ...Parent.weapon, shots };
      onFire() {
        super.onFire();
        this.fire(1, 0);
      }
    }
    const { of } = play('200 200 20', apart, { types: { Mine } });
    expect([of('fault'), of('fire').length]).toEqual([[], 20 * shots]);
  },
);

it('a boxed-in Terminator that declines to step stays where it is', () => {
  class Mine extends Terminator {
    onStep() {}
  }
  const { of } = play('2 1 3', ['Mine A 0 0', 'Dummy B 1 0'], { types: { Mine } });
  expect([of('look').length, of('fault'), of('move')]).toEqual([3, [], []]);
});

it.each(['RoboCop', 'Terminator', 'Hunter'])(
  'a %s that does not look stays where it is',
  (name) => {
    class Mine extends CLASSIC_TYPES[name] {
      onLook() {}
    }
    const { of } = play('200 200 3', apart, { types: { Mine } });
    expect([of('fault'), of('move')]).toEqual([[], []]);
  },
);
