import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

function framed(): Camera {
  const camera = new Camera();
  camera.frame({ width: 200, height: 200 }, { width: 600, height: 600 });
  return camera;
}

test('zooming keeps the cell under the pointer', () => {
  const camera = framed();
  const pixel = camera.toPixels({ x: 60, y: 150 });
  camera.zoomBy(8, pixel);
  expect(camera.zoom).toBe(8);
  expect(camera.cellAt(pixel)).toEqual({ x: 60, y: 150 });
});

test('panning stops at the edge, and the zoom key comes round to the whole field', () => {
  const camera = framed();
  camera.cycleZoom();
  camera.pan(1e6, 1e6);
  expect(camera.cellAt({ x: 21, y: 21 })).toEqual({ x: 0, y: 0 });
  for (let presses = 0; presses < 4; presses++) camera.cycleZoom();
  expect(camera.toPixels({ x: 0, y: 0 })).toEqual(framed().toPixels({ x: 0, y: 0 }));
});
