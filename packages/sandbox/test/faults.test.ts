import { Battle, parseScenario, playTournament } from '@robotwar/core';
import { describe, expect, test } from 'vitest';
import { sandboxedRobots } from '../dist/index.js';
import { APART, eventsOf, faultsIn, firing, programOf, saidIn, sandboxed } from './battles.ts';

const play = async (code: string) => eventsOf(await sandboxed(firing(code), APART), APART);

describe('a robot that breaks a limit is stopped after three faults, and the battle goes on', () => {
  test.each([
    ['an endless loop', 'for (;;) {}', /endless loop\? \(Mine.ts:[34]\)/],
    ['a loop that catches', 'for (;;) try { for (;;); } catch {} finally {}', /endless loop/],
    ['a loop round a built-in', 'for (;;) new Array(1e6).fill(0);', /endless loop/],
    ['a slow pattern', '/(a+)+b/.test("a".repeat(80));', /endless loop/],
    ['huge numbers', 'for (let n = 3n; ; ) n *= n;', /endless loop/],
    ['a loop that prints', 'for (;;) console.log("hello");', /endless loop/],
    ['a loop in what it throws', 'throw { toString() { for (;;); } };', /endless loop/],
    ['one huge allocation', 'new Uint8Array(1e8);', /32 MB of memory \(Mine.ts:4\)/],
    ['an allocation that it catches', 'try { new Uint8Array(1e8); } catch {}', /32 MB/],
    ['memory kept over turns', '(this.kept ??= []).push(new Uint8Array(12e6));', /32 MB/],
    ['deep recursion', 'this.onFire(); this.say(1);', /endless recursion\? \(Mine.ts:4\)/],
    ['recursion in a built-in', 'JSON.parse("[".repeat(1e5));', /endless recursion/],
    ['recursion through a built-in', 'const f = () => [1].map(f); f();', /endless recursion/],
    ['a flood of say', 'for (;;) this.say("hello");', /20 times a turn \(Mine.ts:4\)/],
  ])('%s', async (_, code, message) => {
    const events = await play(code);
    const expected = expect.stringMatching(message);
    expect(faultsIn(events)).toEqual([
      expected,
      expected,
      expected,
      expect.stringMatching(/^stop/),
    ]);
    expect(events.filter((event) => event.type === 'fire' && event.robot === 1)).toHaveLength(10);
    expect(events.at(-1)).toMatchObject({ type: 'end', steps: 10 });
  });

  test('and two such robots have not played', async () => {
    const [A, B] = [
      await sandboxed(firing('for (;;);'), APART),
      await sandboxed(firing('do; while (1);'), APART),
    ];
    const { comparison } = playTournament(
      { A: A.types.Mine!, B: B.types.Mine! },
      { seed: 1, rounds: 1 },
    );
    expect(comparison).toMatchObject({ score: 0.5, neitherPlayed: true });
  });

  test('also in its constructor', async () => {
    const code = firing('}\nconstructor() { super(); for (;;);');
    const faults = faultsIn(eventsOf(await sandboxed(code, APART), APART));
    expect(faults.map((fault) => /endless loop/.test(fault))).toEqual([true, true, true, false]);
  });
});

test.each([
  ['for (;;);', /Mine.ts.*endless loop/],
  ['const kept = []; for (;;) kept.push({});', /Mine.ts.*32 MB/],
  ['(function f() { f(); f(); })();', /Mine.ts:1.*endless recursion/],
])('top-level code is metered: %s', async (code, message) => {
  await expect(sandboxedRobots(programOf(code))).rejects.toThrow(message);
});

test('after one broken limit a robot plays on, as a new object', async () => {
  const events = await play('this.say((this.n = (this.n ?? 0) + 1)); while (this.step === 3);');
  expect(saidIn(events).join('')).toBe('1231234567');
  expect(faultsIn(events)).toHaveLength(1);
});

test('ordinary work fits in a turn', async () => {
  const events = await play(`let sum = 0;
    for (let i = 0; i < 100000; i++) sum += i;
    const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
    this.say(depth(600));`);
  expect(saidIn(events)).toEqual(Array(10).fill('600'));
});

test('work is cut off at the same point in any sandbox, whatever it played before', async () => {
  const code = firing('for (let i = 0; ; i++) if (i > 3e5 && i % 4000 === 0) console.log(i);');
  const [used, fresh] = [await sandboxed(code, APART), await sandboxed(code, APART)];
  eventsOf(used, APART, 2);
  const events = eventsOf(used, APART);
  expect(saidIn(events).length).toBeGreaterThan(0);
  expect(events).toEqual(eventsOf(fresh, APART));
});

test('a battle is the same with and without a listener', async () => {
  const duel = 'M by N: 4 4\nsteps: 50\nMine A random\nMadbot B random';
  const file = await sandboxed(firing('this.fire(this.random.below(3) - 1, this.step % 3);'), duel);
  const { types, locate } = file;
  const battle = () => new Battle(parseScenario(duel, { types }), { seed: 3, types, locate });
  const heard = battle().on(() => undefined);
  expect(heard.run()).toEqual(battle().run());
});

describe('a sandboxed robot is alone', () => {
  test('with no files, network or clock', async () => {
    const names = 'process fetch Date performance setTimeout WebAssembly std os guest askHost';
    const events = await play(`this.say('${names}'.split(' ').filter((n) => n in globalThis));`);
    expect(saidIn(events)[0]).toBe('');
    expect(faultsIn(await play('require("node:fs");'))[0]).toMatch(/cannot import "node:fs"/);
  });

  test('with no state from another robot or an earlier battle', async () => {
    const twins = 'M by N: 20 20\nsteps: 2\nMine A 1 1\nMine B 18 18';
    const file = await sandboxed(`let turns = 0;\n${firing('this.say(++turns);')}`, twins);
    for (const seed of [1, 2]) expect(saidIn(eventsOf(file, twins, seed)).join('')).toBe('1122');
  });

  test('and the engine holds it to the chassis that it declared', async () => {
    const events =
      await play(`Object.defineProperty(Mine, 'weapon', { value: { shots: 9, range: 'anywhere' } });
      this.fire(17, 17);`);
    expect(faultsIn(events)[0]).toMatch(/out of range/);
  });

  test('and cannot spoil the dice of the built-in type that it becomes', async () => {
    const events = await play(`this.say(Math.random());
      Object.assign(this.random, { s0: 0, s1: 0, s2: 0, s3: 0 });`);
    expect(saidIn(events)).not.toContain('0');
  });
});

test('a scenario with too many sandboxed robots is refused at once', async () => {
  const robots = Array.from({ length: 101 }, (_, index) => `Mine R${index} random`);
  await expect(
    sandboxed(firing(''), `M by N: 20 20\nsteps: 1\n${robots.join('\n')}`),
  ).rejects.toThrow(/101 robots from this file, and the limit is 100/);
});
