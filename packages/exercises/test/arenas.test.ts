import { parseScenario } from '@robotwar/core';
import { duelScenario } from '@robotwar/core/internal/contests';
import { EXAMPLE_ARENAS } from '@robotwar/exercises/internal/examples';
import { expect, test } from 'vitest';

test.each([...EXAMPLE_ARENAS])('the arena %s is the same after half a turn', (_, text) => {
  for (const team of [1, 2, 5]) {
    const { width, height, walls, robots } = duelScenario(['a', 'b'], parseScenario(text), team);
    const turn = (at: number | 'random', size: number) => (at === 'random' ? at : size - 1 - at);
    const turned = walls!.map(({ left, top, right, bottom }) => ({
      left: turn(right, width),
      top: turn(bottom, height),
      right: turn(left, width),
      bottom: turn(top, height),
    }));
    expect(new Set(turned)).toEqual(new Set(walls));
    const side = (seat: number) => robots.filter((_, at) => at % 2 === seat);
    expect(side(0).map(({ x, y }) => [turn(x, width), turn(y, height)])).toEqual(
      side(1).map(({ x, y }) => [x, y]),
    );
  }
});
