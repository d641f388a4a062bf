import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Queue } from './queue.ts';

it('holds what a list would, however often it goes round', () => {
  const changes = fc.array(fc.option(fc.nat(50_000)), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), changes, (room, robots) => {
      const [queue, list] = [new Queue(room), [] as number[]];
      for (const robot of robots) {
        if (robot !== null && list.length < room) {
          queue.push(robot);
          list.push(robot);
        } else if (list.length > 0) expect(queue.shift()).toBe(list.shift());
        expect(queue.toArray()).toEqual(list);
      }
    }),
  );
});
