import { expect, test } from 'vitest';
import { signatureMaker, similarOnes } from './similarity.ts';

const STARTER = `export class Mine extends RoboCop {
  onLook() { const cell = this.random.pick(CELLS); if (this.inField(cell.dx, cell.dy)) this.look(cell.dx, cell.dy); }
  onFire() { for (const { dx, dy } of this.view.enemies.slice(0, 3)) { this.say('Got you'); this.fire(dx, dy); } }
  /* yours */
}`;
const adding = (code: string) => STARTER.replace('/* yours */', code);
const ORIGINAL = adding(`onMove() {
  const far = this.view.free.filter((cell) => cell.dx * this.x + cell.dy > 3); // Run!
  if (far.length > 1) { this.move(far[1].dx, far[1].dy); this.say("bye"); }
}`);
const DISGUISED = adding(`onMove()
  {
    /* my own idea */ const spots = this.view.free
      .filter((c) => c.dx * this.x + c.dy > 3,)
    if (spots.length > 1) { this.move(spots[1].dx, spots[1].dy); this.say('so long') }
  }`).replace('Mine', 'Eagle');
const OTHER = adding(
  'onMove() { let n = 0; while (n < 4 && !this.inField(n - 1, 1)) n += 2; return this.move(n - 1, 1); }',
);

const sign = signatureMaker([['a.ts', STARTER]]);

test('only code of their own makes two students alike', () => {
  const all = [STARTER, ORIGINAL, STARTER.replace('Mine', 'Yours'), OTHER, DISGUISED].map((text) =>
    sign([['b.ts', text]], 'b.ts'),
  );
  expect(similarOnes(all.map(({ signature }) => signature))).toEqual([[], [4], [], [], [1]]);
  expect(all.map(({ isStarter }) => isStarter)).toEqual([true, false, true, false, false]);
});

test("Python's comments and docstrings are no code", () => {
  const code =
    'def f(a, b):\n  while a // 2 > b[0]:\n    a = g(a, b) + 1\n  return [a * 3, b - 4]\n';
  const noted = code.replace('\n', '\n  """It\'s mine."""  # don\'t\n');
  expect(sign([['b.py', noted]], 'b.py')).toEqual(sign([['a.py', code]], 'a.py'));
  expect(sign([['a.py', code]], 'a.py').signature).not.toEqual([]);
});

test('a small change makes a starter their own, and a short starter is still one', () => {
  const isStarter = (starter: string, text: string) =>
    signatureMaker([['a.ts', starter]])([['b.ts', text]], 'b.ts').isStarter;
  expect(isStarter(STARTER, STARTER.replace('0, 3', '0, 1'))).toBe(false);
  expect(isStarter(STARTER, STARTER.replace('RoboCop', 'Seeker'))).toBe(false);
  expect(isStarter(STARTER, adding('onMove() { this.move(0, 1); }'))).toBe(false);
  const short = 'export class Mine extends RoboCop { onMove() {} }';
  expect(isStarter(short, `// Ann\n${short.replace('Mine', 'Ann')}`)).toBe(true);
});
