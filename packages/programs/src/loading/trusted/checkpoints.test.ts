import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { CHECKPOINT_NAMES, withCheckpoints } from './checkpoints.ts';

const run = (code, check = () => 0) =>
  runInNewContext(
    withCheckpoints(code),
    { [CHECKPOINT_NAMES[0]]: 0, [CHECKPOINT_NAMES[1]]: check },
    { timeout: 20_000 },
  );

it.each([
  'let n = 0; outer: for (const a of [1, 2]) for (;;) { n += a; continue outer; } n',
  'let n = 0; do n++\nwhile (n < 3)\nn',
  'let f; for (const a in [7]) f = () => () => ({ a })\nf()().a',
  'let n = 0; if (n) while (n) n--; else n = 5; n',
  'let n = 0; for (; n < 4; n++); n',
  'let n = 0; while (n < 2) n++\nwhile (n < 4) n++\nn',
  '(function () { "use strict"\n return typeof this })()',
  'class A { get v() { return 1; } } class B extends A { constructor(f = () => 2) { super(); this.w = f(); } } new B().w',
])('leaves the meaning and the lines of %j', (code) => {
  expect(run(code)).toEqual(runInNewContext(code));
  expect(withCheckpoints(code).split('\n')).toHaveLength(code.split('\n').length);
});

it.each([
  'while (true);',
  'do {} while (true)',
  'for (;;) try { for (;;); } catch {}',
  'const grows = [0]; for (const each of grows) grows.push(each)',
  'const f = (n) => n && f(n - 1) + f(n - 1); f(99)',
])('breaks off %j', (code) => {
  let checks = 0;
  const check = () => {
    if (++checks > 1000) throw new Error('too long');
    return 0;
  };
  expect(() => run(code, check)).toThrow('too long');
});
