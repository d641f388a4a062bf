import { deriveSeed } from '@robotwar/core';
import { expect, it } from 'vitest';
import { cave } from '../../test/caves.ts';
import { play } from '../../test/play.ts';
import { randomWorld, WumpusEnv } from '../index.ts';

it.each(['textbook', 'uci'] as const)('plays the %s caves of an evaluation in turn', (rules) => {
  const env = new WumpusEnv({ rules });
  for (let index = 0; index < 20; index++) {
    const game = play('cautious', randomWorld(rules, deriveSeed(7, index)), rules);
    expect(env.reset(index === 0 ? { seed: 7 } : {})).toEqual(game.start.percept);
    expect(game.moves.map(({ action }) => env.step(action))).toEqual(
      game.moves.map(({ percept, score }, at) => ({
        percept,
        reward: score - (game.moves[at - 1]?.score ?? 0),
        terminated: at === game.moves.length - 1,
        truncated: false,
      })),
    );
  }
});

it('tells running out of time from an end, and then needs a reset', () => {
  const env = new WumpusEnv();
  expect(() => env.step('left')).toThrow('call reset()');
  env.reset();
  const steps = Array.from({ length: 1000 }, () => env.step('left'));
  expect(steps.at(-1)).toMatchObject({ reward: 0, terminated: false, truncated: true });
  expect(() => env.step('left')).toThrow('call reset()');
});

it('plays a given cave, unless that is over at the start', () => {
  const env = new WumpusEnv();
  expect(env.reset({ world: cave('G .', '. W') }).stench).toBe(true);
  expect(env.step('forward')).toMatchObject({ reward: 1, terminated: true });
  expect(() => env.reset({ world: cave('G .', 'W .') })).toThrow('before its first move');
});
