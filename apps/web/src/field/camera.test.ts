import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

const view = { width: 1040, height: 600 };

test('the whole field is in the middle of the view, within its margin', () => {
  const camera = new Camera({ width: 100, height: 20 }, view);
  expect(camera.toPixels({ x: -0.5, y: -0.5 })).toEqual({ x: 20, y: 200 });
  expect(camera.cellAt({ x: 1019, y: 399 })).toEqual({ x: 99, y: 19 });
  expect(camera.cellAt({ x: 1021, y: 399 })).toBeUndefined();
});

test('a tap finds the nearest point within a fingertip, however small the cells', () => {
  const camera = new Camera({ width: 1000, height: 20 }, view);
  const points = [undefined, { x: 50, y: 5 }, { x: 56, y: 5 }];
  const tap = (x: number) => camera.pointNear(camera.toPixels({ x, y: 5 }), points);
  expect([39, 41, 52, 54].map(tap)).toEqual([undefined, 1, 1, 2]);
});
