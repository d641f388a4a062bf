import { Random } from '@robotwar/core';
import { expect, test } from 'vitest';
import { compareClass, MOST_MATCHES } from './clusters.ts';
import { fingerprintsOf, ownCodeFinder, sharedParts } from './own-code.ts';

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

/** Thirty lines that differ with the seed, in a form that all four languages share. */
function linesOf(seed: number) {
  const random = new Random(seed);
  const term = () => random.pick(['a', 'b[a]', `${random.below(99)}`, 'f(b)', 'a.c']);
  const sum = () => [term(), random.pick(['+', '*', '-', '%']), random.below(999)].join(' ');
  return Array.from({ length: 30 }, () => `a = g(${sum()}, ${sum()});`);
}
const codeOf = (seed: number) => linesOf(seed).join('\n');

const finder = ownCodeFinder(
  [{ name: 'a.ts', text: STARTER }],
  [{ name: 'x.ts', text: codeOf(9) }],
);
const own = (text: string, name = 'b.ts', others: Record<string, string> = {}) =>
  finder(
    [{ name, text }],
    Object.entries(others).map(([name, text]) => ({ name, text })),
    name,
  );

test('only code of their own makes two students alike', () => {
  const all = [STARTER, ORIGINAL, STARTER.replace('Mine', 'Yours'), OTHER, DISGUISED].map((text) =>
    own(text),
  );
  expect(compareClass(all, 3).clusters).toEqual([[1, 4]]);
  expect(all.map(({ isStarter }) => isStarter)).toEqual([true, false, true, false, false]);
});

test.each(['b.ts', 'b.py', 'b.cpp', 'B.java'])(
  'padding and reordering hide no copy in %s',
  (name) => {
    const lines = linesOf(1);
    const moved = [codeOf(2), ...lines.slice(20), codeOf(3), ...lines.slice(0, 20), codeOf(4)];
    const all = [codeOf(1), codeOf(5), moved.join('\n')].map((text) => own(text, name));
    const { clusters, files } = compareClass(all, 3);
    expect(clusters).toEqual([[0, 2]]);
    const { pieces } = sharedParts(files[2]!, files[0]!)[0]!;
    const shared = pieces.filter((_, at) => at % 2 === 1).join('');
    expect(pieces.join('')).toBe(moved.join('\n'));
    expect(lines.filter((line) => !shared.includes(line.slice(0, -1)))).toEqual([]);
    expect(shared.length).toBeLessThan(1.3 * codeOf(1).length);
  },
);

test("all of a student's files count, but not the course's", () => {
  const course = { 'shell/Main.py': codeOf(20), 'viewer.py': codeOf(21) + codeOf(22) };
  const all = [
    own(codeOf(1), 'a.py', { ...course, 'big.py': codeOf(6) + codeOf(7) }),
    own(codeOf(2), 'a.py', { ...course, 'old/borrowed.py': codeOf(1), 'big.py': codeOf(8) }),
    own(codeOf(3), 'a.py', course),
  ];
  expect(compareClass(all, 3).clusters).toEqual([[0, 1]]);
});

test('members of a group are not alike, and a large cluster is listed once', () => {
  const same = own(codeOf(1));
  const team = ['A', 'A'].map((group) => ({ ...same, group }));
  expect(compareClass(team, 3).clusters).toEqual([]);
  const { clusters, matches } = compareClass([...team, ...Array(150).fill(same)], 3);
  expect(clusters.map(({ length }) => length)).toEqual([152]);
  expect(matches[0]).toHaveLength(MOST_MATCHES);
  expect(matches[0]).not.toContainEqual(expect.objectContaining({ other: 1 }));
});

test('a pasted built-in player is found', () => {
  expect(own(codeOf(1) + codeOf(9)).borrowed).toMatchObject([{ name: 'x.ts' }]);
  expect(own(codeOf(1)).borrowed).toEqual([]);
});

test("Python's comments and docstrings are no code", () => {
  const code =
    'def f(a, b):\n  while a // 2 > b[0]:\n    a = g(a, b) + 1\n  return [a * 3, b - 4]\n';
  const noted = code.replace('\n', '\n  """It\'s mine."""  # don\'t\n');
  const printsOf = (text: string) => [...fingerprintsOf(own(text, 'a.py').ownFiles!)];
  expect(printsOf(noted)).toEqual(printsOf(code));
  expect(printsOf(code)).not.toEqual([]);
});

test('a small change makes a starter their own, and a short starter is still one', () => {
  const isStarter = (starter: string, text: string) =>
    ownCodeFinder([{ name: 'a.ts', text: starter }], [])([{ name: 'b.ts', text }], [], 'b.ts')
      .isStarter;
  expect(isStarter(STARTER, STARTER.replace('0, 3', '0, 1'))).toBe(false);
  expect(isStarter(STARTER, STARTER.replace('RoboCop', 'Seeker'))).toBe(false);
  expect(isStarter(STARTER, adding('onMove() { this.move(0, 1); }'))).toBe(false);
  const short = 'export class Mine extends RoboCop { onMove() {} }';
  expect(isStarter(short, `// Ann\n${short.replace('Mine', 'Ann')}`)).toBe(true);
});
